"""The few words that the reader knows. A list needs none of them; they settle what its shape leaves open."""

import re


def _words(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


# Before a peg or a number, these say what it is.
FROM = _words(
    "from source src origin von vom de da do dal dalla desde depuis van fra från od dari từ из с со 从 從 由"
)
TO = _words(
    "to onto into on target dest destination dst nach auf zu vers para hacia al naar till til na ke sang "
    "destino на в 到 至 往 向"
)
VIA = _words("using via through with aux auxiliary spare helper temp usando über 借 助 经 过")
DISC = _words("disc disk ring plate disco disque dysk scheibe schijf cakram диск кольцо 盘 盤 环 環 片 판 반")
STEP = _words("step steps # / of count total depth level paso passo étape schritt шаг ход 步 骤")
# After a peg or a number, these do.
FROM_AFTER = _words("か 에")
DISC_AFTER = _words("号 號 个 個 番 번") | DISC
COUNTED = _words("disc disk ring plate piece block disco disque scheibe 个 枚 개")
STEP_AFTER = _words("步 次 回 手 . 、 /")
# These may stand between such a word and what it speaks of.
PEG = _words("peg rod tower pole stack pillar column post needle stick 柱 塔 座 杆")
FILLER = _words("no nr number num size the # : = . ( [ < { _ 子 号 號 编 为")

# Pegs that are named by their place, or by their part in the puzzle.
PLACES = {
    "first": _words("left first one 左 甲"),
    "second": _words("middle mid centre center second two 中 中间 乙"),
    "third": _words("right third three 右 丙"),
    "start": _words("source src start origin from begin beg initial origen origem 起始 起点 源 初始"),
    "goal": _words("destination dest dst target goal end to final destino ziel 目标 目的 终点"),
    "spare": _words("spare auxiliary aux auxiliar helper temp tmp temporary via buffer 辅助 中转 过渡"),
}
KNOWN_NAMES = frozenset().union(*PLACES.values()) - _words("from to via one two three")

# The names of the fields in JSON and of the columns in a table, likeliest first.
FIELDS = {
    "disc": ("disc", "disk", "圆盘", "盘子", "盘"),
    "source": ("source", "from", "src", "start", "origin", "从", "起点", "起始", "源"),
    "target": ("target", "to", "dest", "destination", "dst", "end", "到", "终点", "目标"),
}
FIELD_FILLER = re.compile(r"[\s_#.-]|peg|rod|tower|pole|柱子?|number|num|no|id|size|编号")
