# Goes before a Python program with switched edits. switched.rs says what it does.

import itertools as _banrye_itertools
import os as _banrye_os
import sys as _banrye_sys

_banrye_file = _banrye_os.open("banrye.edit", _banrye_os.O_RDONLY)
_banrye_fuel, _banrye_edit, *_banrye_list = map(int, _banrye_os.read(_banrye_file, 1 << 20).split())
_banrye_os.close(_banrye_file)
_banrye_sites = set(_banrye_list)
# A traceback would take longer than the run.
_banrye_sys.excepthook = lambda *error: None


def _banrye_at(site: int) -> bool:
    if _banrye_edit < 0:
        _banrye_sites.remove(site)
        _banrye_os.write(2, b"\nbanrye site %d\n" % site)
    return _banrye_edit >= 0


def _banrye_tank(number: int) -> "_banrye_itertools.repeat[bool]":
    if _banrye_edit < 0:
        _banrye_os.write(2, b"\nbanrye fuel %d\n" % (128 << number))
        return _banrye_itertools.repeat(True, 64 << number)
    if number > 0:
        raise SystemExit(1)
    return _banrye_itertools.repeat(True, _banrye_fuel)


_banrye_burn = _banrye_itertools.chain.from_iterable(
    _banrye_tank(number) for number in _banrye_itertools.count()
).__next__
