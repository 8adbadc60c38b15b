"""Uses banrye.exe as a person on Windows does. It runs on Windows, or in Wine through .ci/wine.

Usage: python .ci/windows.py PATH_OF_BANRYE [TEST...]

Needs python, g++, gcc, java and node on PATH.
"""

import ctypes
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from ctypes import wintypes
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[1] / "tests/programs"
RIGHT = (PROGRAMS / "forest/right.py").read_text(encoding="utf-8")
WRONG = RIGHT.replace("c - 1, (d - 1) % 4", "c - 1, (d + 1) % 4")
# It starts a child that leaves the console, writes down both ids, and never ends.
ENDLESS = """\
import os, subprocess, sys
line = [sys.executable, "-c", "import time; time.sleep(600)"]
child = subprocess.Popen(line, creationflags=subprocess.DETACHED_PROCESS)
for pid in (child.pid, os.getpid()):
    open(os.path.join(os.environ["PIDS"], str(pid)), "w").close()
while True:
    pass
"""
kernel = ctypes.WinDLL("kernel32")
kernel.OpenProcess.restype = wintypes.HANDLE


def is_running(pid):
    synchronize, timed_out = 0x100000, 0x102
    handle = wintypes.HANDLE(kernel.OpenProcess(synchronize, False, pid))
    running = bool(handle) and kernel.WaitForSingleObject(handle, 0) == timed_out
    kernel.CloseHandle(handle)
    return running


def wait_until(condition, what):
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"never came true: {what}")
        time.sleep(0.1)


def in_console(interrupt, *line):
    """Runs `line` on this process's console, and prints its exit code and the screen."""
    import msvcrt

    kernel.SetConsoleOutputCP(949)
    kernel.SetConsoleCtrlHandler(None, False)
    with open(os.open("CONOUT$", os.O_RDWR), "wb") as screen:
        child = subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=screen, stderr=screen)
        if interrupt:
            wait_until(lambda: len(os.listdir(os.environ["PIDS"])) >= 2, "the program starts")
            kernel.SetConsoleCtrlHandler(None, True)
            kernel.GenerateConsoleCtrlEvent(0, 0)
        code = child.wait()
        text, handle = ctypes.create_unicode_buffer(8000), msvcrt.get_osfhandle(screen.fileno())
        kernel.ReadConsoleOutputCharacterW(
            wintypes.HANDLE(handle), text, len(text) - 1, 0, ctypes.byref(wintypes.DWORD())
        )
    print(json.dumps([code, text.value]))


class Windows(unittest.TestCase):
    banrye: str

    @classmethod
    def setUpClass(cls):
        subprocess.run([cls.banrye, "--version"], check=True)

    def setUp(self):
        root = tempfile.TemporaryDirectory()
        self.addCleanup(root.cleanup)
        # A Korean user's name is in the path of the temporary folder and of the cache.
        home = Path(root.name, "홍 길동")
        self.desk, self.temp, self.pids = home / "내 풀이", home / "임시", home / "pids"
        for folder in (self.desk, self.temp, self.pids):
            folder.mkdir(parents=True)
        folders = {"TMP": self.temp, "TEMP": self.temp, "PIDS": self.pids, "BANRYE_CACHE": home}
        environment = {**os.environ, **{name: str(path) for name, path in folders.items()}}
        self.place = {"cwd": self.desk, "env": environment}

    def write(self, name, text, encoding="utf-8"):
        (self.desk / name).parent.mkdir(exist_ok=True)
        (self.desk / name).write_text(text, encoding=encoding)

    def call(self, line, code=0, stdin=b""):
        words = [self.banrye, *line.split()]
        ran = subprocess.run(words, input=stdin, capture_output=True, timeout=600, **self.place)
        self.assertEqual(ran.returncode, code, (ran.stdout + ran.stderr).decode())
        self.assertEqual(os.listdir(self.temp), [])
        self.assertEqual(list(Path(os.environ["PROGRAMDATA"]).glob("banrye-*")), [])
        return ran.stdout.decode()

    def stress(self, line, verdict):
        # The default time limit is too short for a busy machine under Wine.
        flags = "--json --seed 1 --jobs 2" + ("" if "--timeout" in line else " --timeout 30")
        flags += "" if "--locate-time" in line else " --locate-time 0"
        report = json.loads(self.call(f"stress {flags} {line}", int(verdict != "agree")))
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def agrees_quietly(self, line):
        # A host that fails, or differs from a fresh process, leaves a warning.
        warnings = self.stress(f"{line} --cases 10 --size tiny --no-corpus", "agree")["warnings"]
        self.assertEqual([it for it in warnings if "sanitizer" not in it["kind"]], [])

    def console(self, line, interrupt=""):
        words = [sys.executable, __file__, "--console", interrupt, self.banrye, *line.split()]
        hidden = {"creationflags": subprocess.CREATE_NO_WINDOW, **self.place}
        return json.loads(subprocess.check_output(words, input=b"", timeout=600, **hidden))

    def assert_nothing_survives(self):
        pids = [int(name) for name in os.listdir(self.pids)]
        self.assertGreaterEqual(len(pids), 2)
        wait_until(lambda: not any(map(is_running, pids)), "the program's processes end")

    def test_commands_that_run_no_program(self):
        problems = json.loads(self.call("list --json"))
        self.assertEqual(len(json.loads(self.call("verify --cases 300 --json"))), len(problems))
        self.call("gen forest --seed 1 --count 2 --format kattis --out 문제")
        case = self.desk / "문제/data/secret/forest-1-001.in"
        answer = case.with_suffix(".ans").read_bytes().decode()
        self.assertEqual(self.call(r"solve forest 문제\data\secret\forest-1-001.in"), answer)
        # As PowerShell's `>` saves it.
        saved = case.read_text().replace("\n", "\r\n").encode("utf-16")
        self.assertEqual(self.call("solve 마법의숲탐색", stdin=saved), answer)
        self.call("explain forest --html 그림.html", stdin=saved)
        self.assertIn("</html>", (self.desk / "그림.html").read_text(encoding="utf-8"))

    def test_wrong_python_in_the_korean_code_page(self):
        self.write("풀이.py", WRONG, "cp949")
        found = self.stress("forest 풀이.py --out 반례", "wrong-answer")["counterexample"]
        self.assertEqual(self.call(f"solve forest {found['path']}").strip(), found["expected"])

    def test_right_python_stays_warm(self):
        self.write("풀이.py", RIGHT)
        self.agrees_quietly("풀이.py")
        self.write("open.py", RIGHT.replace("sys.stdin.readline", "open(0).readline") + "exit()\n")
        self.agrees_quietly("forest open.py")

    def test_java(self):
        self.write("풀이.java", (PROGRAMS / "forest/right.java").read_text(encoding="utf-8"))
        self.agrees_quietly("forest 풀이.java")

    def test_cpp(self):
        self.write("풀이.cpp", (PROGRAMS / "forest/right.cpp").read_text(encoding="utf-8"))
        self.agrees_quietly("forest 풀이.cpp")

    def test_javascript_against_a_brute_force(self):
        self.write("생성.py", "import random\nprint(random.randint(1, 1000))\n")
        self.write("느린.py", "print(int(input()))\n")
        read = "Number(require('fs').readFileSync('/dev/stdin', 'utf8'))"
        self.write("풀이.js", f"console.log(Math.min({read}, 500));\n")
        report = self.stress("풀이.js --brute 느린.py --gen 생성.py --cases 50", "wrong-answer")
        self.assertEqual(report["counterexample"]["actual"], "500")

    def test_c_gets_a_large_stack(self):
        # It takes 64 MiB of stack, and Windows gives 2 MiB at most unless it is told.
        deep = "int f(int n) { volatile char a[1024]; a[n % 1024] = 1; "
        deep += "return n ? f(n - 1) + a[n % 1024] : 0; }\n"
        self.write("깊은.c", f'#include <stdio.h>\n{deep}int main() {{ printf("%d", f(65536)); }}')
        self.write("1.in", "0\n")
        self.write("1.ans", "65536\n")
        self.stress("깊은.c --tests .", "agree")

    def echo(self, name, text, verdict="agree", flags="", answer="7"):
        self.write("t/1.in", "7\n")
        self.write("t/1.ans", answer)
        self.write(name, text)
        return self.stress(f"{name} --tests t {flags}", verdict)

    def test_python_gets_a_large_stack_and_its_own_modules(self):
        self.write("도구/깊이.py", "def f(k):\n    return k and f(k - 1)\n")
        deep = "import sys\nsys.setrecursionlimit(10**6)\nfrom 도구.깊이 import f\n"
        report = self.echo("풀이.py", deep + "print(int(input()) + f(100000))")
        self.assertEqual(report["warnings"], [])

    def test_headers_are_found_from_a_korean_folder_and_are_never_stale(self):
        source = '#include <stdio.h>\n#include "../inc/n.h"\nint main() { printf("%d", N); }'
        for value, verdict in [(7, "agree"), (8, "wrong-answer")]:
            self.write("inc/n.h", f"#define N {value}\n")
            self.echo("소스/a.c", source, verdict)

    def test_java_prints_korean_as_utf8(self):
        main = 'public static void main(String[] a) { System.out.println("가능"); }'
        self.echo("a.java", f"class Main {{ {main} }}", flags="--fresh", answer="가능")

    def test_the_memory_of_an_orphan_counts(self):
        # Its parent ends at once, so only the job knows that it belongs to the program.
        self.write("고아.py", "import time\nheld = b'x' * (200 << 20)\ntime.sleep(60)\n")
        start = "import subprocess, sys; subprocess.Popen([sys.executable, *sys.argv[1:]])"
        line = [sys.executable, "-c", start, str(self.desk / "고아.py")]
        source = f"import subprocess, time\nsubprocess.run({line!r})\ntime.sleep(60)\n"
        self.echo("a.py", source, "memory-limit", "--memory 150M")

    def test_a_crash_is_named(self):
        self.write("죽음.c", "int main() { return *(volatile int *)0; }\n")
        self.assertIn("access violation", self.call("stress forest 죽음.c --timeout 30", 1))

    def test_memory_and_output_are_limited(self):
        self.write("많이.py", "import time\nheld = b'x' * (200 << 20)\ntime.sleep(60)\n")
        self.stress("forest 많이.py --memory 100M --shrink-time 1", "memory-limit")
        self.write("수다.py", "while True:\n    print('x' * 999)\n")
        self.stress("forest 수다.py --shrink-time 1", "output-limit")

    def test_a_timeout_ends_the_whole_tree(self):
        self.write("무한.py", ENDLESS)
        self.stress("forest 무한.py --timeout 4 --shrink-time 1", "time-limit")
        self.assert_nothing_survives()

    def test_a_timeout_ends_a_warm_host(self):
        self.write("무한.py", "while True:\n    pass\n")
        self.stress("forest 무한.py --timeout 1 --shrink-time 1", "time-limit")

    def test_a_killed_banrye_takes_the_tree_with_it(self):
        self.write("무한.py", ENDLESS)
        words = [self.banrye, "stress", "forest", "--timeout=600", "-j1", "--", "python", "무한.py"]
        with subprocess.Popen(words, **self.place) as banrye:
            try:
                wait_until(lambda: len(os.listdir(self.pids)) >= 2, "the program starts")
            finally:
                banrye.kill()
        self.assert_nothing_survives()
        self.assertNotEqual(os.listdir(self.temp), [])
        # Every call checks that the temporary folder is empty after it.
        self.echo("a.py", "print(7)")

    def test_ctrl_c_cleans_up(self):
        self.write("무한.py", ENDLESS)
        code, screen = self.console("stress forest 무한.py --timeout 600 -j1", interrupt="yes")
        self.assertEqual(code, 130, screen)
        self.assert_nothing_survives()
        self.assertEqual(os.listdir(self.temp), [])
        # The program is in a process group of its own, so Ctrl-C does not make it crash.
        self.assertIn("interrupted before any case", screen)

    def test_the_console_shows_korean(self):
        code, screen = self.console("list")
        self.assertEqual(code, 0)
        self.assertIn("마법의숲탐색", screen.replace(" ", ""))
        if hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
            # Wine's console agrees to obey colour codes, and then keeps them as text.
            screen = re.sub(r"\x1b\[[\d;]*m", "", screen)
        self.assertIn("forest: ", screen)


if __name__ == "__main__":
    if sys.argv[1] == "--console":
        in_console(*sys.argv[2:])
    else:
        Windows.banrye = os.path.abspath(sys.argv.pop(1))
        sys.stderr.reconfigure(encoding="utf-8")
        unittest.main(verbosity=2)
