"""Pack the program's folder in a format that its system unpacks without extra software."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path


def pack(folder: Path, stem: Path) -> Path:
    """Pack the folder itself into an archive named `stem` plus a suffix, and return the archive's path."""
    stem.parent.mkdir(parents=True, exist_ok=True)
    archive = stem.with_name(stem.name + (".tar.xz" if sys.platform == "linux" else ".zip"))
    if sys.platform == "linux":
        # The default preset, 6, takes several times as long.
        with tarfile.open(archive, "w:xz", preset=2) as tar:
            tar.add(folder, folder.name, filter=_ownerless)
    elif sys.platform == "darwin":  # An app is full of links, which zipfile would follow.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(str(stem), "zip", folder.parent, folder.name)
    return archive


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member
