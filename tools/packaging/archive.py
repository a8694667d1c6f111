"""Packing the program's folder in the way that each system unpacks without help."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path


def pack(folder: Path, stem: Path) -> Path:
    """The archive is `stem` with a suffix added, and holds the folder itself."""
    stem.parent.mkdir(parents=True, exist_ok=True)
    archive = stem.with_name(stem.name + (".tar.xz" if sys.platform == "linux" else ".zip"))
    if sys.platform == "linux":
        with tarfile.open(archive, "w:xz", preset=2) as tar:  # The usual 6 takes several times as long.
            tar.add(folder, folder.name, filter=_ownerless)
    elif sys.platform == "darwin":  # An app is full of links, which zipfile would follow.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(str(stem), "zip", folder.parent, folder.name)
    return archive


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member
