"""A network between a device and the server that loses what a test tells it to."""

import json

from tests.server.hosted import eventually


class Network:
    """`up` and `down` give what arrives of each message, or None. Make it before the page loads.

    `sent` and `received` hold all that set out, and `sockets` the page's end of each socket.
    """

    def __init__(self, device):
        self.up = self.down = lambda message: message
        self.is_away = False
        self.sent, self.received, self.sockets = [], [], []
        self._opened_at = (0, 0)
        self._page = device.page
        self._page.route_web_socket("**/line", self._relay)

    def _relay(self, page_end):
        if self.is_away:
            page_end.close()
            return
        server_end = page_end.connect_to_server()
        self.sockets.append(page_end)
        self._opened_at = len(self.sent), len(self.received)
        page_end.on_message(lambda text: _carry(text, self.sent, self.up, server_end))
        server_end.on_message(lambda text: _carry(text, self.received, self.down, page_end))

    def is_quiet(self):
        """Whether the server has answered all that was sent on the last socket."""
        logs = zip((self.sent, self.received), self._opened_at, strict=True)
        asked, answered = ({one.get("id") for one in log[start:]} for log, start in logs)
        return asked - {None} <= answered

    def lose_next(self, kind):
        """Of the messages that come down. Gives a list that then holds the one that was lost."""
        lost = []

        def down(message):
            return message if lost or message["type"] != kind else lost.append(message)

        self.down = down
        return lost

    def until(self, look):
        # Messages are carried only while Playwright is being called.
        return eventually(lambda: self._page.evaluate("null") or look())

    def cut(self):
        self.sockets[-1].close()


def _carry(text, log, fate, end):
    log.append(json.loads(text))
    if (message := fate(log[-1])) is not None:
        end.send(json.dumps(message))
