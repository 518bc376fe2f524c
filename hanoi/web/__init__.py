"""The page. The only code that imports pyscript. Begin with `start`, then `page`."""
