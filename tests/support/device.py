"""A phone or a laptop: a browser context, and what has gone wrong in it."""

from tests.support.browser import LOOKING_FIRST
from tests.support.table import LAPTOP, PATIENCE_MS, PHONE


class Device:
    """A script that throws, or a page that breaks the content security policy, is a fault."""

    def __init__(self, browser, phone=True):
        self._faults = []
        self.context = browser.new_context(**PHONE if phone else LAPTOP, reduced_motion="reduce")
        self.context.add_init_script(LOOKING_FIRST)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda it: self._faults.append(it.error.stack or str(it.error)))
        self.context.on("console", self._note_policy)

    def _note_policy(self, message):
        if "Content Security Policy" in message.text:
            self._faults.append(message.text)

    def take_faults(self):
        faults, self._faults = self._faults, []
        return faults

    def close_pages(self):
        for page in self.context.pages:
            page.close()

    def wipe(self, origin):
        """Put it back online, with nothing from this origin but its HTTP cache. It needs a page."""
        self.context.set_offline(False)
        session = self.context.new_cdp_session(self.context.pages[0])
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        session.detach()
