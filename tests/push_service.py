"""A push service on loopback. It shares no code with the sender: it follows RFC 8291 and RFC 8292 itself."""

import json
import os
import queue
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class PushService:
    def __init__(self):
        self.devices, self.strays = {}, []
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                status, headers = 404, {}
                if device := service.devices.get(self.path):
                    answer = device.answers.pop(0) if device.answers else (201, {})
                    device.requests.put((self.headers, body))
                    status, headers = answer() if callable(answer) else answer
                else:
                    service.strays.append(self.path)
                self.send_response(status)
                for name, value in {"content-length": "0", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()

            def do_GET(self):
                self.do_POST()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # A sender may be killed before it has its answer.
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *failure):
        self._server.shutdown()
        self._server.server_close()
        assert self.strays == []

    def device(self, server_key):
        """What a browser gets by subscribing with this key."""
        path = f"/push/{encoded(os.urandom(12))}"
        self.devices[path] = Device(self.url, path, server_key)
        return self.devices[path]

    def subscribe(self, client, **more):
        device = self.device(client.get("/api/push").json()["public_key"])
        assert client.post("/api/me/push", json=device.subscription | more).status_code == 204
        return device


class Device:
    def __init__(self, origin, path, server_key):
        self._origin, self._server_key = origin, server_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": origin + path, "expirationTime": None, "keys": keys}
        self.requests = queue.Queue()
        self.answers = []
        """For the next requests: a status and headers, or a function that gives them."""
        self.headers = self.claims = None
        """Of the last message."""

    def next(self):
        """The next message, once its signature has been checked."""
        self.headers, body = self.requests.get(timeout=30)
        self.claims = self._verified(self.headers["authorization"])
        assert self.headers["content-encoding"] == "aes128gcm"
        assert len(body) <= 4096
        return json.loads(self._decrypted(body))

    def _verified(self, authorization):
        signed, signature, key = re.fullmatch(r"vapid t=(.+)\.([\w-]+), ?k=([\w-]+)", authorization).groups()
        assert key == self._server_key
        r, s = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
        public_key(decoded(key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", self._origin)
        assert time.time() < claims["exp"] <= time.time() + 24 * 3600
        return claims

    def _decrypted(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), public_key(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")
