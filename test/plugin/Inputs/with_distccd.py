"""Runs a command with DISTCC_HOSTS naming a real distccd on a free loopback port."""

import os
import socket
import subprocess
import sys
import threading


def serve(listener):
    while True:
        with listener.accept()[0] as connection:
            subprocess.run(["distccd", "--inetd", "--log-stderr", "--log-level=warning"],
                           stdin=connection, stdout=connection)


listener = socket.create_server(("127.0.0.1", 0))
threading.Thread(target=serve, args=[listener], daemon=True).start()
hosts = f"127.0.0.1:{listener.getsockname()[1]}"
sys.exit(subprocess.run(sys.argv[1:], env={**os.environ, "DISTCC_HOSTS": hosts}).returncode)
