"""Usage: serve.py FOLDER PORT. Serves a build for the web to this machine alone, until Ctrl+C."""
import functools
import http.server
import sys

folder, port = sys.argv[1:]


class Handler(http.server.SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # so that a reload shows the latest build
        super().end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        pass


try:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", int(port)), functools.partial(Handler, directory=folder))
except (OSError, OverflowError, ValueError) as problem:
    sys.exit(f"Cannot serve on port {port}: {problem}. Choose another, as in: make run-web PORT=8001")
print(f"Open http://127.0.0.1:{server.server_port}/ to play. Ctrl+C stops the server.", flush=True)
try:
    server.serve_forever()
except KeyboardInterrupt:
    pass
