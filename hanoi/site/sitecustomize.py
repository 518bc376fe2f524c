"""Goes into the page's standard library, where Python runs it as it starts. It is not imported here.

Start-up imports these modules but does not use them, so each is loaded only when it is first looked into.
"""

import sys
from types import ModuleType

_PUT_OFF = ("_colorize", "html")


class _PutOff(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


if __name__ == "sitecustomize":
    sys.modules.update({name: _PutOff(name) for name in _PUT_OFF})
