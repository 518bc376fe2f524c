"""One module a language, named by its code. A new file here is a new language."""
