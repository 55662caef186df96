"""Each Event card's cases. A script is commands, `expect` and `refuse`, with `;` between them, from the set-up."""

from redbook.rules import Refusal
from support import Table, check_claims

WAR = "set steps.sauron 0; set steps.isengard 0; set steps.southrons 0"
SARUMAN = "advance isengard; enter saruman"
KING = "set steps.sauron 0; set steps.gondor 0; enter witch-king at=morannon"
GOLLUM = "set companions none"
ARAGORN = "separate strider to=rivendell; set where.strider minas-tirith; enter aragorn"
ON_THE_ROAD = "set region hollin; set progress 1; allocate 2"
REVEALED = "set region hollin; set hidden no"
HUNTED = "allocate 1; move; dice 6"
DICE = "allocate 0; roll free ccww; roll shadow aacmehc"
WHITE = f"{SARUMAN}; kill gandalf; enter gandalf-white at=fangorn"
SIEGE = f"{KING}; place minas-tirith gondor:3/1/1+sauron:4/1/0+witch-king"
DEEP = f"{SARUMAN}; place helms-deep rohan:2/0/0+isengard:3/0/0"


def stands(name, region):
    return f"separate {name} to=rivendell; set where.{name} {region}"


def run(script, table=None):
    table = table or Table("wotr", "board on")
    for step in filter(None, map(str.strip, script.split(";"))):
        verb, _, rest = step.partition(" ")
        if verb == "expect":
            check_claims(table.game.table(table.state), rest)
        elif verb == "refuse":
            table.refuses(rest, Refusal)
        else:
            table.do(step)
    return table


ENTS = [
    f"{WHITE}; EVENT; expect roll.dice=3 roll.target=4; dice 345; left 2/1; expect army.orthanc=isengard:2/1/0"
    ' eliminated=gandalf; refuse event "King Brand\'s Men"; event "Elven Rope"; expect hunt.waiting=0',
    f"{WHITE}; place orthanc isengard:1/1/0+sauron:0/0/1; EVENT; dice 456; skip"
    "; expect army.orthanc= eliminated~saruman pool.sauron=8/4/4 captured=",
    f"{WHITE}; place orthanc isengard:0/0/0; {stands('merry', 'fangorn')}; set where.gandalf-white lorien; EVENT"
    "; expect eliminated~saruman",
]


def _special(tile):
    return [
        f"EVENT; expect hunt.waiting={tile} hunt.size=16",
        f"set mordor 0; EVENT; expect hunt.pool~{tile} hunt.size=17",
    ]


# What must hold after each script. EVENT plays the card, which must be closed by the script's end.
EFFECTS = {
    "Elven Cloaks": _special("0"),
    "Elven Rope": _special("0"),
    "Phial of Galadriel": _special("-2"),
    "Sméagol Helps Nice Master": _special("-1"),
    "Mithril Coat and Sting": [
        f"EVENT; {HUNTED}; tile 3; redraw; tile 1; take; expect corruption=1 hunt.drawn=1 cards="
    ],
    "Axe and Bow": [
        f"EVENT; {HUNTED}; tile 3; reduce 1 card=axe; take; expect corruption=2 cards=",
        "EVENT; kill gimli; expect cards=axe-and-bow; kill legolas; expect cards=",
    ],
    "Horn of Gondor": [
        f"EVENT; {HUNTED}; tile 1; reduce 1 card=horn; expect corruption=0 cards=",
        "EVENT; kill boromir; expect cards=",
    ],
    "Wizard's Staff": [f"EVENT; {HUNTED}; prevent; expect hunt.size=16 cards=", "EVENT; kill gandalf; expect cards="],
    "Athelas": [
        "set corruption 5; EVENT; expect roll.dice=3 roll.target=5; dice 456; expect corruption=3",
        "set corruption 5; guide strider; EVENT; refuse hits 4; dice 234; expect corruption=3",
    ],
    "There Is Another Way": [
        "set corruption 5; EVENT; expect corruption=4",
        f"{GOLLUM}; set corruption 5; allocate 1; EVENT; move; dice 1; expect corruption=4 progress=1 hunt.moves=0",
        f"{GOLLUM}; set hidden no; EVENT; refuse move; hide; expect hidden=true",
    ],
    "I Will Go Alone": [
        # Hollin is 2 from Rivendell, and Moria 3.
        "set corruption 2; EVENT; refuse separate merry to=moria; done; expect asks=card corruption=2"
        "; separate merry to=hollin; expect where.merry=hollin corruption=1",
        "set mordor 1; set corruption 2; EVENT; separate merry; expect eliminated=merry corruption=1",
    ],
    "Bilbo's Song": [
        "set corruption 5; EVENT; expect corruption=4",
        f"{GOLLUM}; set corruption 5; EVENT; expect corruption=3",
    ],
    "Mirror of Galadriel": [
        f"set corruption 2; {DICE}; EVENT by=character; expect unused.free=will,will,will corruption=2",
        "set corruption 2; set region lorien; EVENT; expect corruption=1",
        "set corruption 2; set region lorien; place lorien elves:0/0/0; capture lorien; EVENT; expect corruption=2",
    ],
    "Challenge of the King": [
        f"{stands('strider', 'edoras')}; EVENT; tile Er; tile 3; tile Er"
        "; expect hunt.removed=Er,Er hunt.size=14 corruption=0 eliminated=",
        f"{ARAGORN}; EVENT; tile Er; tile Er; tile Er; expect hunt.size=16 eliminated=aragorn",
        f"{ARAGORN}; EVENT; tile 2r; refuse tile 2r; tile 1; tile 1; expect hunt.size=16 hidden=true",
    ],
    "Gwaihir the Windlord": [
        "EVENT; refuse separate merry to=gap-of-rohan; separate merry; at south-dunland"
        "; expect where.merry=south-dunland",
        f"{stands('pippin', 'edoras')}; {SIEGE}; refuse travel minas-tirith pippin; EVENT"
        "; refuse travel lossarnach pippin gimli"
        "; travel minas-tirith pippin; expect where.pippin=minas-tirith",
    ],
    "We Prove the Swifter": [
        "EVENT; refuse separate merry to=dimrill-dale; separate merry to=moria; expect where.merry=moria",
        f"{stands('pippin', 'edoras')}; {SIEGE}; EVENT; refuse travel osgiliath witch-king; travel minas-tirith pippin"
        "; expect where.pippin=minas-tirith",
    ],
    "There and Back Again": [
        # The Woodland Realm is 7 from Rivendell.
        "set progress 4; EVENT; separate legolas to=woodland-realm"
        "; expect steps.dwarves=2 steps.elves=2 steps.north=2 active~dwarves active~north",
        "EVENT; separate gimli to=hollin; expect steps.dwarves=3 steps.elves=3 steps.north=3",
    ],
    "The Eagles are Coming!": [
        f"{stands('boromir', 'osgiliath')}; {KING}; place south-ithilien sauron:1/0/3+witch-king; EVENT"
        "; expect roll.dice=3 roll.target=5; dice 245; refuse at orthanc; at moria"
        "; expect army.south-ithilien=sauron:1/0/0 army.moria=sauron:2/0/2 where.witch-king=south-ithilien"
        " pool.sauron=7/4/2",
        f"{stands('boromir', 'osgiliath')}; place south-ithilien sauron:1/0/1; EVENT; dice 6"
        "; expect army.south-ithilien=sauron:1/0/0",
    ],
    "The Ents Awake: Treebeard": ENTS,
    "The Ents Awake: Huorns": ENTS,
    "The Ents Awake: Entmoot": ENTS,
    "Dead Men of Dunharrow": [
        f"{stands('strider', 'edoras')}; place pelargir gondor:0/0/0+southrons:4/0/0; capture pelargir"
        "; EVENT target=pelargir"
        "; dice 3; refuse muster pelargir 4/0/0; muster pelargir 2/0/0; expect where.strider=pelargir"
        " army.west-harondor=southrons:1/0/0 army.pelargir=gondor:2/0/0 captured= steps.southrons=1",
        f"{stands('strider', 'edoras')}; {stands('gimli', 'edoras')}; {stands('merry', 'edoras')}; EVENT; at erech"
        "; refuse travel erech gimli; travel erech strider gimli; done"
        "; expect where.gimli=erech where.merry=edoras army.erech=",
        # Every neighbour of Lamedon has an army of Gondor.
        f"{stands('strider', 'edoras')}; {KING}; place erech gondor:1/0/0; place lamedon sauron:3/0/1+witch-king; EVENT"
        "; travel lamedon strider; dice 1; skip; expect army.lamedon= eliminated=witch-king pool.sauron=8/4/4",
    ],
    "House of the Stewards": [
        f"{stands('boromir', 'erech')}; EVENT; muster erech 0/1/0"
        "; expect army.erech=gondor:0/1/0 deck.free.strategy=21 hand.free=3"
    ],
    "The Grey Company": [
        f"{stands('strider', 'dale')}; EVENT; expect army.dale=north:0/1/1 casualties.north=1/0/0"
        " deck.free.strategy=21",
        f"{stands('strider', 'dale')}; place dale dwarves:1/0/0; EVENT; refuse upgrade dale"
        "; upgrade dale nation=dwarves"
        "; expect army.dale=dwarves:0/1/0,north:1/0/1",
    ],
    "The Last Battle": [
        f"{ARAGORN}; set where.aragorn osgiliath; EVENT; allocate 1; move; dice 1"
        "; expect hunt.moves=0 cards=the-last-battle"
        "; move; dice 6; tile 0r; expect cards=; at fords-of-bruinen",
        f"{ARAGORN}; set where.aragorn osgiliath; EVENT; travel minas-tirith aragorn; expect cards=",
    ],
    "A Power too Great": [
        f"{WAR}; place dimrill-dale sauron:4/0/0; place trollshaws sauron:1/0/0; place rivendell elves:0/0/0; EVENT"
        "; expect steps.elves=2; refuse attack dimrill-dale lorien; refuse march trollshaws rivendell"
        "; discard power ransom=cards; expect hand.shadow=0 cards=; march trollshaws rivendell"
    ],
    "The Power of Tom Bombadil": [
        f"{WAR}; place cardolan sauron:2/0/0; EVENT; expect steps.north=2; refuse march cardolan old-forest"
        "; march cardolan south-downs"
    ],
    "Book of Mazarbul": [
        f"{stands('boromir', 'dale')}; {stands('merry', 'bree')}; EVENT; travel erebor boromir"
        "; refuse travel dale boromir"
        "; done; expect steps.dwarves=0 active~dwarves where.merry=bree",
        f"{stands('boromir', 'dale')}; EVENT; done; expect steps.dwarves=3",
    ],
    "The Spirit of Mordor": [
        "place nurn southrons:0/1/0; EVENT; expect roll.dice=5 roll.target=5; dice 12356"
        "; left sauron:0/0/0+southrons:0/1/0"
        "; expect army.nurn=southrons:0/1/0 steps.sauron=1",
        "EVENT",
    ],
    "Faramir's Rangers": [
        "place north-ithilien sauron:3/0/0; place south-ithilien sauron:1/0/1; EVENT; refuse at morannon"
        "; at south-ithilien"
        "; dice 156; muster osgiliath gondor:1/0/1"
        "; expect army.south-ithilien=sauron:0/0/1 army.north-ithilien=sauron:3/0/0 army.osgiliath=gondor:3/0/1",
        "place osgiliath gondor:0/0/0; EVENT; expect army.osgiliath=",
    ],
    "Fear! Fire! Foes!": [
        f"{stands('gimli', 'weather-hills')}; EVENT; travel bree gimli; expect steps.north=0 active~north"
    ],
    "Wisdom of Elrond": [
        "set steps.rohan 1; EVENT; refuse advance sauron; advance rohan; expect steps.rohan=0 active~rohan"
    ],
    "The Red Arrow": [
        "activate gondor; EVENT; muster edoras 1/0/1; expect steps.rohan=2 army.edoras=rohan:2/1/1",
        "activate gondor; set steps.rohan 1; EVENT; muster edoras 0/1/1; expect steps.rohan=1",
    ],
    "Help Unlooked For": [
        f"{DEEP}; set steps.rohan 0; EVENT; refuse attack fords-of-isen orthanc; attack fords-of-isen helms-deep"
        "; hits 0"
        "; expect roll.dice=1; hits 0; fight; hits 0; expect roll.dice=1; cancel"
    ],
    "Paths of the Woses": [
        "set steps.rohan 0; EVENT; refuse march edoras lossarnach; refuse march pelargir minas-tirith"
        "; march edoras minas-tirith; expect army.minas-tirith=gondor:3/1/1,rohan:1/1/0 army.edoras=",
        f"{SIEGE}; {DEEP}; set steps.rohan 0; EVENT; refuse march helms-deep minas-tirith; march helms-deep lossarnach"
        "; expect army.lossarnach=rohan:2/0/0 captured=helms-deep",
    ],
    "Through a Day and a Night": [
        f"{stands('gimli', 'edoras')}; EVENT; refuse march edoras fords-of-isen rohan:1/0/0"
        "; refuse march edoras gap-of-rohan"
        "; refuse march helms-deep westemnet; march edoras fords-of-isen"
        "; expect army.fords-of-isen=rohan:3/1/1 where.gimli=fords-of-isen army.westemnet="
    ],
    "Círdan's Ships": [
        "set steps.elves 0; EVENT; refuse muster lorien 2/0/0; refuse muster lamedon 2/0/0"
        "; refuse muster pelargir 1/0/0"
        "; muster pelargir elves:1/1/0; expect army.pelargir=elves:1/1/0,gondor:1/0/0"
    ],
    "Guards of the Citadel": [
        "EVENT; refuse muster minas-tirith 1/0/0; muster minas-tirith 0/1/1; expect army.minas-tirith=gondor:3/2/2",
        f"{SIEGE}; place minas-tirith gondor:5/0/0; EVENT; muster minas-tirith 0/1/1; left gondor:4/1/1"
        "; expect army.minas-tirith~gondor:4/1/1",
    ],
    "Celeborn's Galadhrim": ["EVENT; muster lorien 0/1/0; expect army.lorien=elves:1/3/1 deck.free.strategy=22"],
    "Riders of Théoden": [
        f"{stands('merry', 'eastemnet')}; EVENT; refuse muster helms-deep 1/0/1; muster eastemnet 1/0/1"
        "; expect army.eastemnet=rohan:1/0/1",
        "EVENT; muster edoras 0/1/1; expect army.edoras=rohan:1/2/1",
    ],
    "Grimbeorn the Old, Son of Beorn": [
        "EVENT; muster carrock 0/1/1; expect army.carrock=north:1/1/1",
        "place carrock north:0/0/0; capture carrock; EVENT; expect army.carrock=",
    ],
    "Imrahil of Dol Amroth": [
        "EVENT; muster dol-amroth 1/0/1; expect army.dol-amroth=gondor:4/0/1",
        "place erech gondor:0/4/3; EVENT; expect army.dol-amroth=gondor:4/0/0",
    ],
    "King Brand's Men": [
        "EVENT; expect army.dale=north:3/0/1 deck.free.strategy=22",
        "place bree north:6/0/0; EVENT; expect army.dale=north:2/0/1",
    ],
    "Swords in Eriador": [
        "EVENT; muster the-shire 0/1/0; muster ered-luin 1/0/0"
        "; expect army.the-shire=north:1/1/0 army.ered-luin=dwarves:2/0/0 deck.free.strategy=22",
        "EVENT; muster ered-luin 0/1/0 the-shire 1/0/0; expect army.the-shire=north:2/0/0 army.ered-luin=dwarves:1/1/0",
    ],
    "Kindred of Glorfindel": ["EVENT; muster rivendell 1/0/0; expect army.rivendell=elves:1/2/1 deck.free.strategy=22"],
    "Dáin Ironfoot's Guard": ["EVENT; muster erebor 1/0/1; expect army.erebor=dwarves:2/2/2"],
    "Éomer, Son of Éomund": [
        f"{DEEP}; EVENT; refuse muster helms-deep 1/0/1; refuse muster fords-of-isen 1/0/1; muster folde 0/1/1"
        "; expect army.folde=rohan:0/1/1"
    ],
    "Thranduil's Archers": [
        "EVENT; muster woodland-realm 0/1/0; expect army.woodland-realm=elves:1/2/1 deck.free.strategy=22"
    ],
    "Shelob's Lair": _special("Ds"),
    "The Ring is Mine!": _special("Ers"),
    "On, On They Went": _special("3s"),
    "Give it to Uss!": _special("1rs"),
    "Orc Patrol": [
        f"{ON_THE_ROAD}; EVENT; tile 2; take; expect corruption=2",
        f"{ON_THE_ROAD}; EVENT; tile Er; expect corruption=0 hidden=true hunt.drawn=Er",
        "set mordor 1; EVENT; tile 1; take; expect corruption=1 mordor=1",
    ],
    "Isildur's Bane": [
        f"{ON_THE_ROAD}; EVENT; tile 3; refuse lose gandalf; refuse reduce 1; take; expect corruption=3"
    ],
    "Foul Thing from the Deep": [
        f"{ON_THE_ROAD}; EVENT; tile 3; refuse take; lose gimli; take; expect corruption=1 eliminated=gimli"
    ],
    "Candles of Corpses": [
        f"{ON_THE_ROAD}; EVENT; dice 346; expect corruption=2",
        f"{ON_THE_ROAD}; {GOLLUM}; EVENT; dice 456; expect corruption=1",
    ],
    "Nazgûl Search": [
        f"{ON_THE_ROAD}; EVENT; fly morannon hollin; refuse fly hollin moria; done; expect hidden=false"
        "; at north-dunland"
        "; expect region=north-dunland progress=0",
        f"{ON_THE_ROAD}; {KING}; EVENT; travel hollin witch-king; skip; expect hidden=false; at hollin",
        f"{ON_THE_ROAD}; EVENT; fly morannon moria; done; expect hidden=true",
    ],
    "Cruel Weather": [
        f"{ON_THE_ROAD}; EVENT; refuse at hollin; refuse at lorien; at trollshaws; expect region=trollshaws progress=1"
    ],
    "The Nazgûl Strike!": [
        f"{ON_THE_ROAD}; EVENT; refuse hunt; fly morannon hollin; hunt; expect roll.dice=2; dice 11; dice 1"
        "; expect progress=1 hunt.moves=0",
        f'{ON_THE_ROAD}; event horn; event "A Power too Great"; EVENT; fly morannon hollin; refuse discard power'
        "; discard horn"
        "; expect cards=a-power-too-great",
    ],
    "Morgul Wound": [
        f"{REVEALED}; set corruption 3; EVENT; expect corruption=5",
        f"{REVEALED}; set corruption 4; EVENT; expect corruption=5",
    ],
    "Lure of the Ring": [
        f"{REVEALED}; EVENT; refuse take; lot boromir; refuse lose gimli; take; expect corruption=2 companions~boromir",
        f"{REVEALED}; EVENT; lot strider; lose strider; expect corruption=0 eliminated=strider",
        f"{REVEALED}; set companions pippin; EVENT; lose pippin to=moria; expect where.pippin=moria guide=gollum",
        f"{REVEALED}; {GOLLUM}; EVENT; expect corruption=1",
    ],
    "The Breaking of the Fellowship": [
        f"{REVEALED}; EVENT; tile 2r; refuse separate merry pippin gimli; refuse separate merry to=moria"
        "; separate merry"
        "; separate gimli; expect where.merry=hollin where.gimli=hollin corruption=0 hunt.drawn=2r",
        f"{REVEALED}; set companions merry,pippin; EVENT; tile 3; expect companions= where.pippin=hollin",
        f"{REVEALED}; EVENT; tile Er; expect in-play=",
        f"{REVEALED}; {GOLLUM}; EVENT; expect corruption=1 hunt.drawn=",
    ],
    "Worn with Sorrow and Toil": [
        f"event horn; EVENT; refuse weary; {HUNTED}; tile 3; refuse reduce 1 card=worn; lose gandalf; weary horn"
        "; refuse weary"
        "; expect cards=worn-with-sorrow-and-toil",
        f"EVENT; {HUNTED}; tile 3; lose gimli; weary; expect hand.free=1; take; turn; declare rivendell; expect cards=",
    ],
    "Flocks of Crebain": [
        "EVENT; allocate 1; move; crebain; expect roll.target=5 cards=; dice 4",
        "EVENT; turn; set progress 1; declare fords-of-bruinen; expect cards=flocks-of-crebain",
        "EVENT; turn; declare rivendell; expect cards=",
    ],
    "Balrog of Moria": [
        "EVENT; turn; set region hollin; set progress 3; declare lorien; draw balrog; tile 1r; take"
        "; expect corruption=1 hidden=true cards=",
        f"{WAR}; EVENT; place dimrill-dale sauron:2/0/0; attack dimrill-dale lorien; card attacker durin"
        "; expect cards= hand.shadow=1"
        "; card attacker none; expect cards=balrog-of-moria; cancel",
    ],
    "The Lidless Eye": [
        f"{DICE}; use will; EVENT by=event; refuse eyes 2; use army; use muster; use army"
        "; expect hunt.eyes=3 unused.shadow=character,character,army-muster",
        "allocate 1; EVENT; refuse eyes 4; eyes 2; expect hunt.eyes=3",
    ],
    "Dreadful Spells": [
        "place north-ithilien sauron:1/0/3; EVENT; expect roll.dice=3 roll.target=5; dice 156"
        "; expect army.osgiliath= casualties.gondor=2/0/0 steps.gondor=2"
    ],
    "Grond, Hammer of the Underworld": [
        f"{SIEGE}; EVENT; refuse assault minas-tirith army=2/0/0; assault; refuse card defender valour; hits 0"
        "; hits 0; fight"
        "; card defender valour; hits 0; hits 0; fight; expect battle.attacker=4/1/0+witch-king; hits 0; hits 0; fight"
        "; expect battle.round=4 battle.attacker=5/0/0+witch-king; hits 0; hits 0",
        f"{stands('pippin', 'minas-tirith')}; {SIEGE}; EVENT; assault; card defender valour; cancel",
    ],
    "The Palantír of Orthanc": [
        f'{SARUMAN}; EVENT; {DICE}; use character; event "Shelob\'s Lair" by=event; expect hand.shadow=1'
        "; refuse discard palantir ransom=will by=character; discard palantir by=character"
        "; expect rings.free=2 rings.shadow=1 cards=",
        f"{SARUMAN}; EVENT; {DICE}; discard palantir by=will; expect rings.free=3 unused.free=character,character,will",
        f"{SARUMAN}; EVENT; kill saruman; expect cards=",
    ],
    "Wormtongue": [
        f"{SARUMAN}; EVENT; {KING}; march orthanc gap-of-rohan 2/0/0; place fords-of-isen rohan:0/0/0"
        "; march gap-of-rohan fords-of-isen"
        "; march fords-of-isen westemnet; expect steps.rohan=2"
        " active=dwarves,elves,gondor,north,isengard,sauron,southrons"
        "; attack westemnet edoras; expect active~rohan cards= steps.rohan=1; cancel",
        f"{SARUMAN}; EVENT; {stands('merry', 'westemnet')}; travel edoras merry; expect active~rohan cards=",
        f"{SARUMAN}; set steps.rohan 1; EVENT; attack orthanc fords-of-isen; expect steps.rohan=1 cards=wormtongue"
        "; cancel",
    ],
    "The Ringwraiths Are Abroad": [
        f"{WAR}; EVENT; fly morannon nurn; refuse march morannon dagorlad; march nurn gorgoroth"
        "; refuse fly barad-dur moria"
        "; refuse march gorgoroth morannon; march minas-morgul north-ithilien; expect army.gorgoroth=sauron:5/0/1",
        f"{WAR}; EVENT; refuse attack orthanc fords-of-isen; fly morannon orthanc; attack orthanc fords-of-isen"
        "; cancel",
    ],
    "The Black Captain Commands": [
        f"{KING}; EVENT; muster morannon 0/0/2; refuse fly morannon nurn; refuse march morannon dagorlad 1/0/0"
        "; march morannon dagorlad; expect army.dagorlad=sauron:5/0/3",
        f"{KING}; EVENT; travel orthanc witch-king; refuse muster orthanc sauron:0/0/2"
        "; refuse attack orthanc fords-of-isen; done",
        f"{SIEGE}; EVENT; assault; expect battle.kind=siege; cancel",
    ],
    "Return to Valinor": [
        "place grey-havens elves:0/0/0; capture grey-havens; place woodland-realm sauron:1/0/0; EVENT"
        "; expect roll.dice=3"
        " roll.target=6; dice 566; left 1/1; expect roll.dice=2; dice 55"
        "; expect army.lorien=elves:1/1/1 army.rivendell=elves:0/2/1 army.woodland-realm~elves:1/1/1"
    ],
    "The Fighting Uruk-hai": [
        f"{DEEP}; EVENT; assault; refuse card defender daylight; hits 0; hits 0; fight; hits 0; hits 0; fight; hits 0"
        "; hits 0"
        "; expect battle.round=3 battle.result=held"
    ],
    "Denethor's Folly": [
        f"{SIEGE}; EVENT; expect army.minas-tirith~gondor:3/1/0 casualties.gondor=0/0/1; assault"
        "; refuse card defender valour"
        "; cancel; refuse discard denethor ransom=companion; march minas-tirith druadan-forest; expect cards=",
        f"{ARAGORN}; {SIEGE}; place minas-tirith rohan:1/0/1; EVENT; left gondor:3/1/1+rohan:1/0/0"
        "; discard denethor ransom=companion; expect cards= casualties.rohan=0/0/1",
    ],
    "The Day Without Dawn": [f"{WAR}; {DICE}; use character; EVENT by=army; expect unused.free=character"],
    "Threats and Promises": [
        f"{WAR}; EVENT; refuse advance rohan; advance elves; expect cards=threats-and-promises"
        "; attack orthanc fords-of-isen; expect cards=; cancel",
        f"EVENT; {stands('legolas', 'lorien')}; {DICE}; advance elves by=character; expect cards= steps.elves=2",
    ],
    "Stormcrow": [
        "advance elves; EVENT; refuse at erebor; at lorien; left 1/1/1; expect steps.elves=3 casualties.elves=0/1/0",
        f"{stands('gimli', 'erebor')}; advance dwarves; EVENT; refuse advance north back; advance dwarves back"
        "; at iron-hills"
        "; expect steps.dwarves=3 army.iron-hills=",
    ],
    "Shadows Gather": [
        f"{WAR}; EVENT; refuse march nurn north-ithilien; refuse march nurn dol-guldur; march nurn morannon"
        "; expect army.morannon=sauron:7/0/1 army.gorgoroth=sauron:3/0/0",
        f"{WAR}; place erech southrons:1/0/0; place pelargir gondor:0/0/0; place west-harondor sauron:1/0/0; EVENT"
        "; march west-harondor erech via=pelargir,lamedon; expect captured=pelargir,lamedon",
    ],
    "The Shadow Lengthens": [
        "EVENT; refuse march moria dol-guldur; march nurn morannon; march far-harad umbar 1/0/0"
        "; expect army.morannon=sauron:7/0/1 army.umbar=southrons:4/0/0"
    ],
    "The Shadow is Moving": [
        f"{WAR}; EVENT; refuse march nurn morannon; march nurn gorgoroth; march umbar west-harondor; march moria hollin"
        "; refuse march hollin trollshaws; march gorgoroth morannon 3/0/0; expect army.gorgoroth=sauron:2/0/0"
    ],
    "Corsairs of Umbar": [
        f"{WAR}; EVENT; refuse march umbar erech; refuse march near-harad lamedon; march umbar lamedon"
        "; expect captured=lamedon",
        f"{WAR}; EVENT; attack umbar dol-amroth; hits 0; hits 0; refuse cease; inside; refuse follow none; follow"
        "; expect sieges=dol-amroth army.umbar=",
        f"{WAR}; place dol-amroth southrons:1/1/0; EVENT; march umbar dol-amroth; assault; expect battle.attacker=4/1/0"
        "; hits 0; hits 0; cease",
    ],
    "Rage of the Dunlendings": [
        f"{WAR}; place north-dunland isengard:3/0/0; place south-dunland isengard:2/0/0; EVENT"
        "; refuse muster orthanc 2/0/0"
        "; muster hollin 2/0/0; refuse march north-dunland moria; march north-dunland hollin"
        "; refuse march south-dunland hollin"
        "; march south-dunland hollin 1/0/0; expect army.hollin=isengard:6/0/0 army.south-dunland=isengard:1/0/0"
    ],
    "Return of the Witch-king": [f"{KING}; EVENT; expect where.witch-king=angmar army.angmar=sauron:2/1/0"],
    "Half-orcs and Goblin-men": [
        f"{WAR}; EVENT; refuse muster hollin 0/1/0; muster nurn 0/1/0; expect army.nurn=isengard:0/1/0,sauron:2/0/0"
    ],
    "Olog-hai": [
        f"{WAR}; EVENT; refuse muster umbar 2/0/0; muster umbar 1/0/0; expect army.umbar=sauron:1/0/0,southrons:3/0/0"
    ],
    "Hill-trolls": [
        f"{WAR}; EVENT; refuse upgrade umbar; upgrade nurn 1; refuse upgrade moria 2; upgrade moria"
        "; expect army.nurn=sauron:1/1/0 army.moria=sauron:1/1/0 pool.sauron=10/2/4"
    ],
    "A New Power is Rising": [
        f"{SARUMAN}; EVENT; muster orthanc 1/1/0"
        "; expect army.north-dunland=isengard:3/0/0 army.south-dunland=isengard:3/0/0 army.orthanc=isengard:5/2/0"
    ],
    "Many Kings to the Service of Mordor": [
        "EVENT; refuse muster khand 2/0/0; muster umbar 2/0/0 north-rhun 2/0/0; refuse muster umbar 2/0/0; done"
        "; muster far-harad 2/0/0; expect army.umbar=southrons:5/0/0 army.north-rhun=southrons:4/0/0"
        " pool.southrons=4/3/0"
    ],
    "The King is Revealed": [f"{ARAGORN}; EVENT; expect army.minas-morgul=sauron:10/0/2"],
    "Shadows on the Misty Mountains": [
        "EVENT; refuse muster angmar 2/0/1; refuse muster moria 2/0/0; muster mount-gram 1/1/1"
        "; expect army.mount-gram=sauron:1/1/1"
    ],
    "Orcs Multiplying Again": [
        "EVENT; expect army.dol-guldur=sauron:8/1/1 army.mount-gundabad=sauron:5/0/0",
        # Four Regulars are left for six places, so their owner shares them out.
        "place nurn 6/0/0; EVENT; muster mount-gundabad 1/0/0"
        "; expect army.dol-guldur=sauron:8/1/1 army.mount-gundabad=sauron:3/0/0",
    ],
    "Horde from the East": [
        f"{WAR}; EVENT; refuse muster near-harad 5/0/0; muster khand 5/0/0; expect army.khand=southrons:5/0/0"
    ],
    "Monsters Roused": [
        "EVENT; expect army.angmar=sauron:1/0/0 army.ettenmoors=sauron:1/0/0 army.weather-hills=sauron:1/0/0"
        " army.trollshaws=sauron:0/1/0"
    ],
    "Musterings of Long-planned War": [
        f"{WAR}; EVENT; expect army.gorgoroth=sauron:3/0/0,southrons:5/0/0 army.nurn=sauron:7/0/0"
    ],
    "Pits of Mordor": [
        f"{WAR}; EVENT; refuse muster nurn 2/0/0; refuse muster moria 1/0/0"
        "; muster moria 2/0/0 morannon 2/0/0 barad-dur 2/0/0"
        "; expect army.moria=sauron:4/0/0 army.morannon=sauron:7/0/1 army.barad-dur=sauron:6/1/1"
    ],
}

_ENTS = ["", stands("merry", "fangorn"), f"{WHITE}; set where.gandalf-white lorien"]
_SHELTERED = ["", "set region bree", "set region lorien; place lorien elves:0/0/0; capture lorien"]
_NOT_ALL = ["", *(f"{WAR}; set steps.{nation} 1" for nation in ("sauron", "isengard", "southrons"))]
# Positions that miss the card's condition, each by as little as can be.
UNPLAYABLE = {
    "Axe and Bow": ["kill gimli; kill legolas"],
    "Horn of Gondor": [stands("boromir", "bree")],
    "Wizard's Staff": ["kill gandalf"],
    "I Will Go Alone": [GOLLUM],
    "Challenge of the King": [
        "",
        stands("strider", "folde"),
        stands("strider", "osgiliath"),
        stands("gimli", "edoras"),
    ],
    "The Eagles are Coming!": [
        "place north-ithilien sauron:1/0/1",
        f"{stands('boromir', 'osgiliath')}; place north-ithilien sauron:0/0/1",
        f"{stands('boromir', 'osgiliath')}; {KING}; place north-ithilien sauron:1/0/0+witch-king",
        f"{stands('boromir', 'minas-tirith')}; place north-ithilien sauron:1/0/1",
    ],
    "The Ents Awake: Treebeard": _ENTS,
    "The Ents Awake: Huorns": _ENTS,
    "The Ents Awake: Entmoot": _ENTS,
    "Dead Men of Dunharrow": ["", stands("strider", "fangorn"), stands("gimli", "edoras")],
    "House of the Stewards": ["", stands("boromir", "osgiliath")],
    "The Grey Company": ["", stands("strider", "folde")],
    "The Last Battle": [stands("strider", "osgiliath"), ARAGORN, f"{ARAGORN}; set where.aragorn hollin"],
    "The Red Arrow": [""],
    "Paths of the Woses": ["activate rohan; set steps.rohan 1"],
    "Through a Day and a Night": ["", stands("gimli", "folde")],
    "Círdan's Ships": ["set steps.elves 1"],
    "Orc Patrol": _SHELTERED,
    "Isildur's Bane": _SHELTERED,
    "Foul Thing from the Deep": _SHELTERED,
    "Candles of Corpses": _SHELTERED,
    "Nazgûl Search": ["", "set mordor 1"],
    "Cruel Weather": [""],
    "The Nazgûl Strike!": [""],
    "Morgul Wound": [""],
    "Lure of the Ring": [""],
    "The Breaking of the Fellowship": [""],
    "Dreadful Spells": ["", "place north-ithilien sauron:0/0/1", "place north-ithilien sauron:1/0/0"],
    "Grond, Hammer of the Underworld": [KING, f"{SIEGE}; set where.witch-king morannon"],
    "The Palantír of Orthanc": ["", f"{SARUMAN}; kill saruman"],
    "Wormtongue": [""],
    "The Black Captain Commands": [""],
    "Return to Valinor": ["", "place erebor dwarves:0/0/0; capture erebor", "place lorien sauron:1/0/0"],
    "The Fighting Uruk-hai": ["place helms-deep isengard:1/0/0", f"{SARUMAN}; place helms-deep sauron:1/0/0"],
    "Denethor's Folly": [
        "",
        "place dol-amroth sauron:1/0/0",
        "place minas-tirith gondor:0/0/0+sauron:1/0/0; capture minas-tirith",
    ],
    "The Day Without Dawn": _NOT_ALL,
    "Stormcrow": [
        "set region hollin",
        "set steps.elves 0",
        "set region moria",
        f"{stands('gimli', 'hollin')}; set mordor 0",
    ],
    "The Shadow is Moving": _NOT_ALL,
    "Corsairs of Umbar": [_NOT_ALL[3]],
    "Rage of the Dunlendings": [_NOT_ALL[2]],
    "Return of the Witch-king": [WAR],
    "Half-orcs and Goblin-men": [_NOT_ALL[2]],
    "Olog-hai": [_NOT_ALL[1]],
    "Hill-trolls": [_NOT_ALL[1]],
    "A New Power is Rising": [WAR],
    "The King is Revealed": [stands("strider", "minas-tirith")],
    "Horde from the East": [_NOT_ALL[3]],
    "Musterings of Long-planned War": _NOT_ALL,
    "Pits of Mordor": [_NOT_ALL[1]],
}
