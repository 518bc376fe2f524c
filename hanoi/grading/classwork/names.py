"""What the name of a file or a folder says: whose it is, or only what it holds."""

import re
import unicodedata
from typing import NamedTuple

# Moodle: Li Lei_12345_assignsubmission_file_, perhaps followed by the file's own name.
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)", re.DOTALL)
# Canvas: leili_LATE_12345_67890_hanoi.py, or leili_12345_text.html.
_CANVAS = re.compile(r"(.+?)_(?:(?i:late)_)?(\d{2,})_(?:\d{3,}_(.+)|((?:text|link)\.html))", re.DOTALL)
_TASK_WORDS = re.compile(
    r"hann?oi|hanio|hannuota|towers?|torres?.?de|main|solve[rd]?|solutions?|answers?|programs?|projects?|sources?"
    r"|src|code|lib|include|utils?|helpers?|app|run|demo|tests?|temp|untitled|script|recurs[a-z]*|iterative"
    r"|homework|assignments?|exercises?|submissions?(?!.?\d)|problem|question|task|part|week|lab|hw|ex"
    r"|final|new|old|copy|backup|draft|version|consoleapplication|debug|release|build|bin|out(put)?"
    r"|first|second|third|try|attempt|working|instructions?"
    r"|readme|report|notes?|index|grades?|docs?|images?|screenshots?|python|java|cpp|py"
    r"|汉诺塔|河内塔|漢諾塔|递归|作业|实验|报告|代码|程序|题目?|第.[次题章周]|未命名|源|副本|测试|截图"
)


class Owner(NamedTuple):
    student: str
    number: str  # the site's, which tells namesakes apart
    own_name: str  # of the file, as the student handed it in
    is_certain: bool  # Only Moodle's names cannot be anything else.

    @property
    def is_likely(self) -> bool:
        return self.is_certain or (is_personal(self.student) and not re.search(r"\d", self.student))


def owner_of(name: str) -> Owner | None:
    """None unless a course site may have given the name."""
    if not (found := _MOODLE.fullmatch(name) or _CANVAS.fullmatch(name)):
        return None
    return Owner(_tidy(found[1]), found[2], "".join(filter(None, found.groups()[2:])), found.re is _MOODLE)


def own_name(name: str) -> str:
    return ((owner := owner_of(name)) and owner.own_name) or name


def student_named_by(name: str, *, is_file: bool) -> str:
    owner = owner_of(name)
    return owner.student if owner and owner.is_likely else without_suffix(name, is_file=is_file)


def without_suffix(name: str, *, is_file: bool) -> str:
    return _tidy(re.sub(r"(?i)(?<=.)\.\w+(\.txt)?$" if is_file else r"(?i)(?<=.)\.zip$", "", name))


def is_personal(stem: str) -> bool:
    """False for a name that anyone might give this homework, such as `Hanoi_v2` or `汉诺塔`."""
    return bool(personal_part(stem))


def personal_part(stem: str) -> str:
    rest, task_words = _TASK_WORDS.subn(" ", stem.casefold())
    if task_words:  # In a title such as "tower of hanoi v2", these are no part of a name either.
        rest = re.sub(r"\b(of|de|my|the|[vqpc])?\d{0,2}\b", " ", rest.replace("_", " "))
    return re.sub(r"[\W_]", "", rest)


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip()  # A Mac writes an accent apart from its letter.
