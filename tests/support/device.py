"""A phone or a laptop: a browser context, and what has gone wrong in it."""

from tests.support.browser import LOOKING_FIRST, good_link
from tests.support.table import LAPTOP, PATIENCE_MS, PHONE


class Device:
    """A script that throws, or a page that breaks the content security policy, is a fault."""

    def __init__(self, browser, phone=True):
        self._faults, self._screen = [], PHONE if phone else LAPTOP
        self.context = browser.new_context(**self._screen, reduced_motion="reduce")
        self.context.add_init_script(LOOKING_FIRST)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda it: self._faults.append(it.error.stack or str(it.error)))
        self.context.on("console", self._note_policy)
        self._tab = self.context.new_page()

    def _note_policy(self, message):
        if "Content Security Policy" in message.text:
            self._faults.append(message.text)

    def take_faults(self):
        faults, self._faults = self._faults, []
        return faults

    def open(self, url):
        """In its first tab, if that is free: a new tab makes a page half as dear again."""
        page = self._tab if self._tab.url == "about:blank" else self.context.new_page()
        page.goto(url)
        return page

    def tidy(self, spare=None):
        """Leave one blank tab, on a good link, and any page that is to be spared."""
        for page in self.context.pages:
            if page not in (self._tab, spare):
                page.close()
        self._tab.goto("about:blank")
        self._tab.unroute_all(behavior="ignoreErrors")
        self._tab.set_viewport_size(self._screen["viewport"])
        good_link(self._tab)
        self.context.set_offline(False)

    def wipe(self, origin):
        """Forget all that this origin has stored, but not the HTTP cache."""
        session = self.context.new_cdp_session(self._tab)
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        session.detach()
