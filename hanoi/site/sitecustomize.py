"""Speeds up Python's start in the page. It goes into the standard library, where Python runs it first."""

import gc
import marshal
import os
import sys
import zipimport
from types import CodeType, ModuleType

_PUT_OFF = ("_colorize",)
_OBJECTS_BEFORE_COLLECTING = 50_000
_ZIP_HEADER, _PYC_HEADER = 30, 16  # bytes
_open_archives: dict[str, int] = {}


class _PutOff(ModuleType):
    """Stands in for a module that start-up imports but does not use, until something is asked of it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


class _Importer(zipimport.zipimporter):
    def get_filename(self, fullname: str) -> str:
        """Work out the name directly. `zipimporter` reads the whole module for it, doubling the reads."""
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"

    def get_code(self, fullname: str) -> CodeType:
        """Load in one read, as our archives are uncompressed. `zipimporter` reopens them every time."""
        name = self.get_filename(fullname).removeprefix(f"{self.archive}/")
        size, offset = self._get_files()[name][3:5]  # type: ignore[attr-defined]
        if self.archive not in _open_archives:
            _open_archives[self.archive] = os.open(self.archive, os.O_RDONLY)
        start = offset + _ZIP_HEADER + len(name) + _PYC_HEADER
        code: CodeType = marshal.loads(os.pread(_open_archives[self.archive], size - _PYC_HEADER, start))
        return code


def _put_off_collecting() -> None:
    """Delay the first garbage collection until after start-up, which creates almost no garbage."""
    usual = gc.get_threshold()

    def restore(phase: str, info: dict[str, int]) -> None:
        gc.set_threshold(*usual)
        gc.callbacks.remove(restore)

    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    gc.callbacks.append(restore)


def _customize() -> None:
    sys.modules.update({name: _PutOff(name) for name in _PUT_OFF})
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
    _put_off_collecting()


if __name__ == "sitecustomize":
    _customize()
