"""Every sentence that a person reads: one i18next JSON file for each language, and the code that reads it."""
