from bridge.simulate import Outlook


def outlook_over(duels):
    outlook = Outlook()
    for duel in duels:
        outlook.add(duel)
    return outlook
