"""The English words by which people and their speech are known."""

from engine.canon.cues import Gender


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _gendered(female: str, male: str, either: str = "") -> dict[str, Gender]:
    lists: tuple[tuple[str, Gender], ...] = ((either, ""), (female, "f"), (male, "m"))
    return {word: gender for words, gender in lists for word in words.split()}


ABBREVIATED = listed("Mr Mrs Ms Dr Prof Rev Capt Col Gen Lt Sgt St Mme Mlle Messrs Hon")
TITLES = _gendered(
    "mrs ms miss madam madame mme mademoiselle mlle lady dame aunt auntie aunty mother sister granny grandma "
    "queen princess duchess countess baroness frau fräulein signora senora señora mistress widow nurse",
    "mr mister sir lord master monsieur m uncle father brother grandpa king prince duke count baron earl "
    "herr signor senor señor don squire colonel col major general gen sergeant sgt lieutenant lt admiral "
    "reverend rev parson bishop friar",
    "dr doctor prof professor captain capt inspector detective constable officer agent judge cousin "
    "commander superintendent coach president senator mayor",
)
OF_THE_FIRST_NAME = listed("sir dame aunt auntie aunty uncle cousin king queen prince princess don lady lord")
SPELT_OUT = {
    "mister": "mr", "doctor": "dr", "professor": "prof", "captain": "capt", "colonel": "col",
    "sergeant": "sgt", "lieutenant": "lt", "reverend": "rev", "madame": "mme", "mademoiselle": "mlle",
    "monsieur": "m", "general": "gen", "auntie": "aunt", "aunty": "aunt",
}  # fmt: skip
PARTICLES = listed("de du van von der den la le di da del al bin")
PRONOUNS: dict[str, Gender] = _gendered("she her hers herself", "he him his himself")
FIRST_PERSON = listed("I me my myself")

ANYBODY = _gendered(
    "woman girl lady mother mamma mama mum mom sister daughter wife aunt niece grandmother ladyship "
    "mistress hostess bride",
    "man boy gentleman fellow lad father papa dad brother son husband uncle nephew grandfather lordship host "
    "chap guy",
    "child other latter former friend companion visitor guest cousin voice speaker person creature figure "
    "newcomer youth kid one first second third elder younger neighbour neighbor partner colleague client "
    "prisoner acquaintance lover people others rest crowd all both",
)
"""Nouns that fit too many to stand for a name."""
CALLINGS = _gendered(
    "maid landlady waitress housekeeper governess actress witch widow nun matron queen princess duchess "
    "countess empress girlfriend housemaid nurse",
    "footman butler landlord waiter policeman coachman postman priest monk king prince duke emperor knight "
    "wizard boyfriend ferryman fisherman squire vicar",
    "doctor cook captain stranger driver teacher clerk guard soldier servant porter inspector detective "
    "professor sergeant judge lawyer farmer sailor keeper officer minister",
)
NO_NAME = listed(
    "i i'm i'll i'd i've o oh ah god heaven heavens christ jesus providence christmas easter monday tuesday "
    "wednesday thursday friday saturday sunday january february july august september october november "
    "december english french german american british irish scotch indian italian latin chapter ok okay tv "
    "sir madam ma'am dear darling yes no well"
)
SMALL_WORDS = listed(
    "a an the and but or nor so yet for if as at by in on of to up with from into over under after before "
    "when while then now here there this that these those what who whom whose which why how where he she it "
    "we you they his her its our your their my me him us them not never all some any each every both one "
    "poor little old young good dear even only just still perhaps however thus though although because since "
    "until once soon presently suddenly meanwhile is was were are am be do does did had has have can could "
    "shall should would must let come look tell please thank nobody somebody someone everyone everybody "
    "nothing something everything very such more most much many about between behind beside through without "
    "than whether unless upon towards toward against like also again always sometimes later next last don't"
)
DETERMINERS = listed("the a an that this another his her my our their its one")
PREPOSITIONS = listed(
    "of to at with for from by on upon in into about toward towards behind beside than between against "
    "without over under near like round around past through"
)
AUXILIARIES = listed("had has would could should might must did was were will")

ANSWERING = listed("replied answered responded retorted rejoined returned countered replies answers agreed")
GOING_ON = listed("added continued resumed pursued proceeded concluded adds continues adding continuing")
THINKING = listed("thought wondered reflected thinks thinking wonders")
SPEAKING = (
    ANSWERING
    | GOING_ON
    | THINKING
    | listed(
        "said says say saying asked asks asking cried cries crying exclaimed exclaiming shouted shouts "
        "shouting whispered whispers whispering muttered mutters muttering murmured murmurs murmuring "
        "remarked remarking observed observing inquired enquired demanded declared announced called calls "
        "calling screamed shrieked yelled roared growled snapped snarled gasped sighed sobbed groaned moaned "
        "wailed pleaded begged implored urged insisted protested objected suggested explained admitted "
        "confessed repeated repeating echoed interrupted interposed interjected began stammered stuttered "
        "faltered ventured offered ordered commanded warned told tells informed assured reminded promised "
        "assented conceded corrected prompted queried questioned persisted ejaculated grumbled grunted "
        "mumbled hissed breathed drawled sang quoted read spoke mused commented noted lied teased scolded "
        "bellowed barked blurted squeaked panted whimpered complained advised acknowledged argued quoth "
        "reply answer ask add exclaim whisper cry remark observe replying answering addressed"
    )
)
PHRASAL = {
    ("went", "on"): "continued", ("goes", "on"): "continued", ("put", "in"): "said", ("broke", "in"): "said",
    ("cut", "in"): "said", ("burst", "out"): "said", ("broke", "out"): "said", ("chimed", "in"): "said",
    ("pointed", "out"): "said", ("piped", "up"): "said",
}  # fmt: skip
IRREGULAR_PAST = listed(
    "was were had did would could might should must went came took gave got made saw knew felt sat stood ran "
    "put set let held kept left lay led met paid rose sank shook shut slept sprang stole struck swung threw "
    "tore woke wore wept won wrote drew drank drove ate fell flew forgot found grew heard hung hid bent bit "
    "blew broke brought built bought caught chose crept cut dug knelt leant leapt lit lost meant rang rode "
    "sent shot slid spent spun stuck strode swept swore taught understood became bore flung clung is has"
)
NAMING = listed(
    "word words called named labelled labeled marked entitled titled term phrase sign inscribed printed"
)
PLACES = listed(
    "street road lane lodge park hall house court place square bridge castle abbey manor farm cottage school "
    "college church station hotel inn river lake island bay hollow vale valley avenue gardens terrace yard"
)
ONLY_ONE = listed("father mother wife husband aunt uncle grandmother grandfather master mistress")
"""After "my", each stands for a name."""
WRITINGS = listed(
    "sign signs signpost label notice note letter card poster placard banner headline caption inscription "
    "plaque telegram message screen paper page ticket tag"
)
