"""Ana beats Bo, through the API and with typed dice, so that any table and any release can play the same fight."""

import re

ARMS = [
    {"name": "Club", "level": 25, "damage": "3d"},
    {"name": "Knife", "level": 25, "damage": "3d", "type": "cutting"},
]
HEAD = {"naruto": "brain", "gurps4": "skull"}


class Brawl:
    def __init__(self, campaign):
        self.campaign, self.game, self.table = campaign, campaign.game, campaign.table()

    def do(self, kind, **fields):
        self.table = self.campaign.do(kind, **fields)
        return self.table

    def seat(self, **bo):
        """Only Cy wears armor."""
        add = self.campaign.add
        if self.game == "punch":
            add("Ana"), add("Bo", **bo), add("Cy")
        else:
            add("Ana", dx=18, attacks=ARMS)
            add("Bo", **{"st": 10, "ht": 10, "skills": {}} | bo)
            add("Cy", dx=8, st=10, ht=10, skills={}, armor={"dr": 2})
        self.table = self.campaign.table()
        return self

    def combatant(self, name):
        return next(each for each in self.table["combatants"] + self.table["bench"] if each["name"] == name)

    def id(self, name):
        return self.combatant(name)["id"]

    def begin(self, *roster):
        self.table = self.campaign.begin(*roster or map(self.id, ("Ana", "Bo", "Cy")))

    def rule(self, kind, name="Bo", **fields):
        return self.do(kind, combatant_id=self.id(name), **fields)

    def hurt(self, amount, name="Bo", meter=None):
        """Each way to hit gives the id of its line."""
        if meter:
            return last_hit(self.rule("adjust", name, meter=meter, change=f"-{amount}"))
        return last_hit(self.rule("damage", name, amount=amount))

    def strike(self, weapon, damage, location="torso", name="Bo"):
        while self.table["current"] != self.id("Ana"):
            self.do("end_turn")
        # The turn may be waiting for the rolls of the last blow.
        for prompt in self.table["prompts"]:
            if prompt["kind"] == "check" and prompt["blocking"]:
                self.do("cancel", prompt_id=prompt["id"])
        self.do("attack", weapon=weapon, target=self.id(name), location=location, outcome="success", force=True)
        self.do("defend", defense="none")
        return last_hit(self.do("roll_damage", total=3, modifier=damage - 3))

    def roll(self, title, total, name="Bo"):
        """If it is owed."""
        for prompt in self.table["prompts"]:
            if prompt["title"].startswith(f"{name} must") and title in prompt["title"]:
                self.do("check", prompt_id=prompt["id"], total=total)

    def correct(self, line_id, to=None):
        return self.do("correct", line_id=line_id, target_id=to and self.id(to))

    def meters(self, name="Bo"):
        meters = self.combatant(name)["meters"]
        return {key: meter["value"] for key, meter in meters.items() if key not in ("actions", "parries")}

    def looks(self, name="Bo"):
        combatant = self.combatant(name)
        owed = [each["title"] for each in self.table["prompts"] if each["title"].startswith(f"{name} must")]
        tags = [tag for tag in combatant["tags"] if not tag.startswith("Init.")]
        return self.meters(name), combatant["status"], sorted(tags), sorted(owed)


def last_hit(table):
    said = re.compile(r" (wounds|hits|does no harm to) | takes damage|that hit was on")
    return [line["id"] for line in table["log"] if said.search(line["text"])][-1]
