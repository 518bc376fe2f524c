"""Every sentence that a person reads, with one catalog a language."""
