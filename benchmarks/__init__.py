"""Speed and memory, each as a ratio within one run. `make bench` runs them; docs/figures.md has the method."""
