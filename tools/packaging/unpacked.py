"""An archive unpacked on a computer that has nothing else: no Python, no checkout and no saved games."""

import os
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


class Unpacked:
    def __init__(
        self, stack: ExitStack, archive: Path, scratch: Path, display: str, lent: Path | None
    ) -> None:
        self.scratch = scratch
        downloads = scratch / "Zoë’s downloads"
        shutil.unpack_archive(archive, downloads)
        [self.folder] = downloads.iterdir()
        self.size = sum(path.lstat().st_size for path in self.folder.rglob("*") if not path.is_dir())
        self._env = {"HOME": str(scratch), "DISPLAY": display, "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}
        if archive.suffix == ".zip":
            self._command = ["wine", str(self.folder / "Paper Stars.exe")]
            self.home = self._start_wine(stack, lent) / "AppData/Local/paper-stars"
        else:
            self._command = [str(self.folder / "paper-stars")]
            self._env["PATH"] = ""
            self.home = scratch / ".local/share/paper-stars"

    def run(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        command = [*self._command, *arguments]
        return subprocess.run(
            command, env=self._env, cwd=self.scratch, input="", capture_output=True, text=True, timeout=180
        )

    @contextmanager
    def started(self, *arguments: str) -> Iterator["subprocess.Popen[bytes]"]:
        """Run the program for the length of the block.

        It has no standard streams, as on a desktop, except that `--phones` needs one for the code's URL.
        """
        nowhere = subprocess.DEVNULL
        stdout = subprocess.PIPE if "--phones" in arguments else nowhere
        command = [*self._command, *arguments]
        with subprocess.Popen(
            command, env=self._env, cwd=self.scratch, stdin=nowhere, stdout=stdout, stderr=nowhere
        ) as game:
            try:
                yield game
            finally:
                for process in self.processes():  # Processes are left only after a failure.
                    with suppress(ProcessLookupError):
                        os.kill(process, signal.SIGKILL)
                game.kill()

    def processes(self) -> list[int]:
        """Return the ids of the processes of this copy of the program, found by its unique path."""
        found = []
        for path in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):
                if self.scratch.name.encode() in path.read_bytes().partition(b"\0")[0]:
                    found.append(int(path.parent.name))
        return found

    def _start_wine(self, stack: ExitStack, lent: Path | None) -> Path:
        """Start Wine on a new prefix, keep it running until `stack` closes, and return its user's folder."""
        prefix = self.scratch / "wine"
        self._env |= {"PATH": os.environ["PATH"], "WINEPREFIX": str(prefix), "WINEDEBUG": "-all"}
        self._env["WINEDLLOVERRIDES"] = "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
        stack.callback(subprocess.run, ["wineserver", "--wait"], env=self._env)
        subprocess.run(
            ["wine", "winecfg", "-v", "win10"], env=self._env, stderr=subprocess.DEVNULL, check=True
        )
        # Wine shuts down with its last program, and starting it again would count as our launch.
        prompt = subprocess.Popen(
            ["wine", "cmd"], env=self._env, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        )
        stack.enter_context(prompt)
        stack.callback(prompt.communicate, b"exit\n")
        if lent:
            shutil.copytree(lent, self.folder, dirs_exist_ok=True)
        [user] = (path for path in prefix.glob("drive_c/users/*") if path.name != "Public")
        return user
