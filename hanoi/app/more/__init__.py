"""More: the menu, with Export and Import, and the dialogs behind it."""
