"""One module a tab, and the larger pieces of each."""
