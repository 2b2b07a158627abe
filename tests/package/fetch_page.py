"""A script: runs `COMMAND serve`, fetches every file that its page needs, and prints their names.

With a second argument it first raises the loopback interface, which a new network namespace lacks.
"""

import re
import socket
import struct
import subprocess
import sys
import urllib.request

if sys.argv[2:]:
    import fcntl

    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, 0x8914, struct.pack("16sH22x", b"lo", 1))  # SIOCSIFFLAGS, IFF_UP

direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
with subprocess.Popen(
    [sys.argv[1], "serve", "--port", "0"], stdout=subprocess.PIPE, text=True
) as game:
    try:
        url, names = game.stdout.readline().split()[-1], ["index.html"]
        for name in names:
            with direct.open(url + name) as answer:
                needed = re.findall(r'"(?:\./)?([\w-]+\.(?:js|css|svg))"', answer.read().decode())
            names += sorted(set(needed) - {*names, "invitation.svg"})
        print(*names)
    finally:
        game.terminate()
