"""A box with phones turned on, on loopback, and browsers to point at it."""

import json
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from http.client import HTTPConnection
from threading import Thread

import zxingcpp
from PIL import ImageOps

from tablebox.controls.box import Extra
from tablebox.web.switch import Switch
from tests import waiting
from tests.table import Table

until = partial(waiting.eventually, seconds=20, pause=0.005)
LOOPBACK = ("127.0.0.1", 0)
PHONE, TV = {"width": 390, "height": 780}, {"width": 1920, "height": 1080}


def scanned(pixels):
    """What a real decoder reads from the panel in its dark bezel."""
    (code,) = zxingcpp.read_barcodes(ImageOps.expand(pixels.convert("L"), 8))
    return code.text


class Host:
    """The game has its own thread, as on a box. `do` runs a table's step there."""

    def __init__(self, table):
        self.table, self.session = table, table.session
        self.switch = Switch(table.daemon, LOOPBACK)
        table.box.extras.append(Extra("Phones", self.switch.open))
        table.menu("Phones", "Turn on")
        until(lambda: table.wait(0) or self.switch.phones)
        self.phones = self.switch.phones
        self._thread = Thread(target=table.daemon.run)
        self._thread.start()

    @classmethod
    def of(cls, folder, scenario, seed="1"):
        return cls(Table(folder, scenario, seed))

    def close(self):
        self.table.daemon.stop()
        self._thread.join()
        self.switch.close()
        self.table.close()

    def do(self, step):
        done = Future()

        def run(_):
            try:
                done.set_result(step(self.table))
            except BaseException as error:
                done.set_exception(error)

        self.table.daemon.submit(run)
        return done.result(30)

    def press(self, *names):
        self.do(lambda table: table.press(*names))

    def pause(self):
        self.do(lambda table: table.wait(1))

    def invitation(self, role):
        def scan(table):
            table.box.go_home()
            table.menu("Phones", "Invite")
            while table.screen.role != role:
                table.turn(1)
            return scanned(table.pixels())

        return self.do(scan)

    def client(self, role=None):
        client = Client(self.phones.port)
        if role:
            assert client.ask("POST", "/join", self.invitation(role).partition("#")[2])[0] == 200
        return client

    def tap(self, client, command, seq=None):
        seq = self.session.journal.seq if seq is None else seq
        tap = {"game": self.session.number, "seq": seq, "command": command}
        return client.ask("POST", "/tap", tap)


class Client:
    def __init__(self, port):
        self.port, self.headers = port, {"Origin": f"http://127.0.0.1:{port}"}

    def ask(self, method, path, value=None, **headers):
        body = value if value is None or isinstance(value, bytes) else json.dumps(value)
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.connect()
        with suppress(ConnectionError):  # a body past the limit is refused before it is all sent
            connection.request(method, path, body, self.headers | headers)
        self.response = response = connection.getresponse()
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        data = response.read()
        connection.close()
        is_json = response.getheader("Content-Type") == "application/json"
        return response.status, json.loads(data) if is_json else data
