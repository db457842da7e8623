"""A program that runs cloudflared until its own input closes, as it does however the server ends.

A tunnel that outlived the server would publish whatever took the port next.
"""

import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path


def main(program: str, target: str) -> None:
    with tempfile.TemporaryDirectory(prefix="five-towers-tunnel-") as folder:
        # The rules in the user's own file would replace ours, and could publish other services.
        config = Path(folder, "config.yml")
        config.write_text("no-autoupdate: true\n")
        command = [program, "tunnel", "--config", str(config), "--protocol", "auto", "--url", target]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL) as tunnel:

            def end_with_input() -> None:
                os.read(0, 1)
                tunnel.kill()

            threading.Thread(target=end_with_input, daemon=True).start()


if __name__ == "__main__":
    main(*sys.argv[1:])
