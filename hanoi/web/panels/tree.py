"""The call tree with the debugger's buttons, built in an empty element whose height it fills."""

from itertools import count
from typing import Any

from hanoi.app.parts.tree import Row, TreeView
from hanoi.web.dom import Node, Rows, attribute_near, closest
from hanoi.web.panel import Panel

_ids = count()
_MARGIN_ROWS = 2  # kept in sight on each side of the row that is followed


class _Item(Node):
    """A row. Its marks are drawn by the style sheet, from its attributes."""

    def __init__(self, tree: Node) -> None:
        self.id = f"call-{next(_ids)}"
        super().__init__(tree.add("div", "tint", role="treeitem", id=self.id).element)
        self.add("i", "twist", aria_hidden="true")
        code, self._note = self.add("code"), self.add("small")
        self._name, self._arguments = code.add("span"), code.add("span")
        self._unseen = self.add("span", "unseen")
        self.row: Row | None = None

    def draw(self, row: Row) -> None:
        if row == self.row:
            return
        self.row = row
        name, bracket, arguments = row.text.partition("(")
        self._name.text(name)
        self._arguments.text(bracket + arguments)
        self._note.text(row.note)
        self._unseen.text(row.unseen)
        self.variable("size", row.size)
        self.variable("indent", row.indent)
        self.flag("aria-current", row.is_current)
        self.flag("data-fault", row.is_fault)
        for name, value in (
            ("data-key", row.key),
            ("data-kind", row.kind),
            ("data-state", row.state),
            ("data-size", row.size or None),
            ("data-branch", row.branch or None),
            ("aria-selected", "true" if row.is_chosen else "false"),
            ("aria-expanded", ("false" if row.branch == "closed" else "true") if row.branch else None),
            *zip(("aria-level", "aria-posinset", "aria-setsize"), row.level, strict=True),
        ):
            self.attribute(name, value)


class _Argument(Node):
    def __init__(self, parent: Node) -> None:
        super().__init__(parent.add("div").element)
        self.name, self.given = self.add("dt"), self.add("dd")


class Tree(Panel[TreeView | None]):
    def bind(self) -> None:
        root, on = self.root, self.port.on
        root.css_class("debugger", True)
        steps = root.add("div", "debugger-steps")
        self._buttons = {
            name: steps.add("button", "small", type="button", data_action="tree:step", data_value=name)
            for name in ("into", "over", "out")
        }
        self._tree = root.add("div", "tree", role="tree", tabindex=0)
        chosen = root.add("div", "chosen-call")
        arguments = chosen.add("dl")
        self._arguments, self._about = Rows(lambda: _Argument(arguments)), chosen.add("p")
        self._keys = root.add("div", "debugger-keys", role="group")
        self._keys_title = self._keys.add("span")
        self._through = {
            name: self._keys.add("button", type="button", data_action="tree:keys", data_value=name)
            for name in ("moves", "calls")
        }
        self._items: dict[str, _Item] = {}
        self._spare: list[_Item] = []
        self._rows: list[Row] = []
        self._followed = ""
        self._cursor: _Item | None = None  # only while the keyboard is in the tree
        self._is_pressed = False
        tree = self._tree.element
        on(tree, "click", self._click)
        on(tree, "keydown", self._key)
        on(tree, "mousedown", lambda _: setattr(self, "_is_pressed", True))
        on(tree, "focus", lambda _: self._point_at(None if self._is_pressed else self._followed))
        on(tree, "blur", self._leave)

    def draw(self, view: TreeView | None) -> None:
        self.root.show(view)
        if view is None:
            self._followed = ""
            return
        words = view.words
        for name, button in self._buttons.items():
            button.text(words[name])
            button.enable(name in view.enabled)
        self._keys_title.text(words["keys"])
        self._keys.attribute("aria-label", words["keys"])
        for name, button in self._through.items():
            button.text(words[f"by-{name}"])
            button.attribute("aria-pressed", "true" if view.by_calls == (name == "calls") else "false")
        for argument, (name, value) in self._arguments.fit(view.arguments):
            argument.name.text(name)
            argument.given.text(value)
        self._about.text(view.about)
        self._tree.attribute("aria-label", words["tree"])
        self._tree.variable("indents", view.indents)
        self._draw_rows(view.rows)
        if view.followed != self._followed:
            self._followed = view.followed
            self._scroll_to(view.followed)

    def _draw_rows(self, rows: list[Row]) -> None:
        """A row keeps its element for as long as it shows, so a step touches only the few that change."""
        self._rows = rows
        for key in self._items.keys() - {row.key for row in rows}:
            self._spare.append(item := self._items.pop(key))
            item.element.remove()
            if item is self._cursor:
                self._point_at(None)
        above = None
        for row in rows:
            if row.key not in self._items:
                item = self._items[row.key] = self._spare.pop() if self._spare else _Item(self._tree)
                (above.element.after if above else self._tree.element.prepend)(item.element)
            above = self._items[row.key]
            above.draw(row)

    def _scroll_to(self, key: str) -> None:
        """Only the tree scrolls: `scrollIntoView` would move the panel around it too."""
        if item := self._items.get(key):
            tree, height = self._tree.element, item.element.offsetHeight
            room, top, at = tree.clientHeight, item.element.offsetTop, tree.scrollTop
            margin = 0 if self._is_pressed else min(_MARGIN_ROWS * height, (room - height) / 2)
            wanted = min(max(at, top + height + margin - room), top - margin)
            if wanted != at:
                tree.scrollTop = wanted

    def _click(self, event: Any) -> None:
        self._point_at(None)
        if key := attribute_near(event.target, "data-key"):
            on_twist = closest(event.target, "[data-branch] > .twist")
            self.port.send("tree:toggle" if on_twist else "tree:choose", key)
        self._is_pressed = False

    def _leave(self, _: Any) -> None:
        self._is_pressed = False
        self._point_at(None)

    def _point_at(self, key: str | None) -> None:
        if self._cursor:
            self._cursor.css_class("cursor", False)
        self._cursor = self._items.get(key or "")
        self._tree.attribute("aria-activedescendant", self._cursor.id if self._cursor else None)
        if self._cursor and key:
            self._cursor.css_class("cursor", True)
            self._scroll_to(key)

    def _key(self, event: Any) -> None:
        """The keys of an ARIA tree. After a click, Left and Right go on stepping, as elsewhere."""
        name, rows = event.key, self._rows
        has_modifier = event.altKey or event.ctrlKey or event.metaKey
        if has_modifier or (self._cursor is None and name in ("ArrowLeft", "ArrowRight")):
            return
        key = self._cursor.row.key if self._cursor and self._cursor.row else self._followed
        index = next((index for index, row in enumerate(rows) if row.key == key), 0)
        row = rows[index]
        moves = {
            "ArrowUp": max(index - 1, 0),
            "ArrowDown": min(index + 1, len(rows) - 1),
            "Home": 0,
            "End": -1,
        }
        if name in moves:
            self._point_at(rows[moves[name]].key)
        elif name in ("Enter", " "):
            self.port.send("tree:choose", row.key)
        elif (name, row.branch) in (
            ("ArrowRight", "closed"),
            ("ArrowRight", "partial"),
            ("ArrowLeft", "open"),
        ):
            self.port.send("tree:toggle", row.key)
        elif name == "ArrowRight":
            self._point_at(rows[moves["ArrowDown"]].key if row.branch else row.key)
        elif name == "ArrowLeft":
            callers = [each for each in rows[:index] if each.level[0] < row.level[0]]
            self._point_at(callers[-1].key if callers else row.key)
        else:
            return
        event.preventDefault()
