"""Drawing. `picture` draws a position in characters, and `svg` renders a `scene`.

For `svg`, `layout` measures the scene, `shapes` and `colours` draw it, and `animation` moves it.
"""
