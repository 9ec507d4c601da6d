"""Common given names: the gender that each suggests, and the pet names made from it."""

from engine.canon.cues import Gender

_FEMALE = """
abigail:abby ada adelaide agatha agnes alexandra:alex,lexie alice:allie amanda:mandy amelia amy angela anna
anne:annie,nan barbara:babs beatrice:bea bella bertha bridget:biddy caroline:carrie,caro
catherine:kitty,kate,cathy,katie cecilia:cissy charlotte:lottie chloe claire clara constance:connie cynthia
daisy deborah:debbie diana:di dora dorothy:dolly,dot,dottie edith:edie edna eleanor:nell,nellie,ellie,nora
elizabeth:lizzy,lizzie,eliza,liz,beth,betsy,betty,bess,bessie ella ellen:nelly elsie emily:em,emmy emma
esther:hetty ethel eva evelyn:evie flora florence:flo,florrie frances:fanny,fran georgiana gertrude:gertie
grace:gracie hannah harriet:hattie helen henrietta ida irene iris isabel isabella ivy jane:janey,jenny janet
jennifer:jen,jenny jessica:jess,jessie joan josephine:jo,josie judith:judy julia karen
katherine:kitty,kate,kathy,katie katharine:kate laura lily linda lisa louisa:lou louise lucy lydia mabel
margaret:meg,maggie,peggy,madge maria marian marianne martha:mattie mary:molly,polly matilda:tilly maud
mildred:millie miriam nancy olivia:liv patricia:patty,trish pauline penelope:penny phoebe priscilla:prissy
rachel rebecca:becky,becca rosa rose:rosie ruby ruth samantha sarah:sally sophia:sophie stella
susan:sue,susie sylvia teresa:tess,tessa victoria:vicky violet virginia:ginny winifred:winnie zoe
"""
_MALE = """
abraham:abe adam alan albert:bertie,bert alexander:alec,alex,sandy alfred:alf,alfie andrew:andy,drew
anthony:tony archibald:archie arthur basil benjamin:ben,benny bernard brian cecil charles:charlie,charley
christopher:chris,kit colin daniel:dan,danny david:dave,davy dennis donald douglas:doug edgar edmund
edward:ned,ed,eddie,ted,teddy edwin eric ernest:ernie eugene felix francis:frank frederick:fred,freddy,freddie
gabriel:gabe geoffrey george:georgie gerald gilbert:gil gregory:greg harold henry:harry,hal,hank herbert
horace hugh ian isaac ivan jacob:jake james:jim,jimmy,jamie,jem jason jasper jeremy john:jack,johnny
jonathan:jon joseph:joe,joey joshua:josh kenneth:ken laurence:laurie lawrence:larry leonard:len,leo lewis
louis luke mark martin matthew:matt maurice michael:mike,mick nathaniel:nat,nate nicholas:nick noah
oliver:ollie oscar owen patrick:paddy paul percy peter:pete philip:phil,pip ralph raymond:ray reginald:reggie
richard:dick,rick,richie robert:bob,bobby,rob,robbie roger ronald:ron,ronnie samuel:sam,sammy simon
stephen:steve theodore:theo thomas:tom,tommy timothy:tim tobias:toby victor walter:walt
william:will,bill,billy,willie
"""
_LISTS: tuple[tuple[str, Gender], ...] = ((_FEMALE, "f"), (_MALE, "m"))
_ENTRIES = [
    (entry.replace(":", ",").split(","), gender) for listed, gender in _LISTS for entry in listed.split()
]
_UNISEX = {"alex", "sam", "chris", "charlie", "jamie", "sandy", "laurie", "lou", "jo", "kit", "drew", "pip"}

GENDERS = {name: gender for names, gender in _ENTRIES for name in names if name not in _UNISEX}
PET_NAMES = {(pet, full) for (full, *pets), _ in _ENTRIES for pet in pets}
