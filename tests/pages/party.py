"""A campaign with one seated player."""

import re


class Party:
    def __init__(self, site):
        self.campaign, self.gm = site.campaign(), site.gm()
        self.mei, self.ren = self.campaign.add("Mei"), self.campaign.add("Ren")
        self.ogre = self.campaign.add("Ogre", "npc")
        self.home, self.seat = f"/gm/{self.campaign.id}", f"/play/{self.campaign.id}"
        self.code, self.phone = site.join_path(self.campaign), site.player(self.campaign, self.mei)
        self.guest = re.search(r"(/gm/\w+/players/\w+)/revoke", self.gm.get(f"{self.home}/players").text)[1]

    def holds(self, phone):
        sheets = {"Mei": self.mei, "Ren": self.ren}
        return [name for name, key in sheets.items() if phone.get(f"{self.seat}/characters/{key}").is_success]

    def link(self, gm=None):
        return re.search(r"/link/\w+", (gm or self.gm).submit(f"{self.guest}/link").text)[0]

    def buttons(self, ending):
        """The addresses on the Players page that end so."""
        found = re.findall(rf'hx-post="([^"]+/{ending})"', self.gm.get(f"{self.home}/players").text)
        return [path if path.startswith("/") else f"{self.home}/{path}" for path in found]
