"""usage: complete.py SCRIPT LINE...

Types each line and a tab into a real interactive bash, and prints what it became.
"""

import os
import pty
import re
import subprocess
import sys

script, *lines = sys.argv[1:]
terminal, other_side = pty.openpty()
keys = f"source /usr/share/bash-completion/bash_completion; source '{script}'\n"
# After the tab: mark the end of the line, go to its start, and make it an echo.
keys += "".join(f"{line}\t|'\x01echo '=> \n" for line in lines) + "exit\n"
bash = subprocess.Popen(["bash", "--norc", "--noprofile", "-i", "+o", "history"], stdin=other_side,
                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
                        env={**os.environ, "INPUTRC": os.devnull}, start_new_session=True)
os.write(terminal, keys.encode())
print(*re.findall(r"=> (.*)", bash.communicate(timeout=120)[0]), sep="\n")
