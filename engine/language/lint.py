"""Finds the phrasing of an assistant in a character's mouth."""

from engine.language.nets import Net
from engine.language.writing import fold

_MACHINE = (
    r"(?:ai(?: (?:language )?model| assistant)?|artificial intelligence|(?:large )?language model"
    r"|(?:virtual|helpful|digital) assistant|chatbot)"
)
_ASSISTANT = Net(
    rf"\b(?:as|i'?m|i am)(?: just| only)? an? {_MACHINE}\b",
    r"\bis there anything else (?:that )?(?:i can|i could|you(?:'d| would) like me to) (?:help|assist)"
    r"(?: you)?(?: with)?",
    r"\bhow (?:can|may) i (?:assist you|help you today)|\bi(?:'m| am|'d be| would be) (?:here|happy"
    r"|glad) to assist",
    r"\b(?:let me know|feel free to (?:ask|reach out)) if you (?:have|need) any (?:other|more|further) \w+",
    r"\bi (?:cannot|can't|am unable to|'m unable to) (?:assist with|(?:fulfil+|comply with|help with) "
    r"(?:that|this|your) request)",
    r"\bi hope (?:this|that) (?:helps|answers your question)\b(?! you| with)|\bi apologi[sz]e for "
    r"(?:any|the) confusion",
    r"\bmy (?:training data|knowledge cut-?off)|\b(?:content|usage) (?:policy|policies|guidelines)\b",
    r"\bi (?:don't|do not) have personal (?:opinions|feelings|experiences)",
    r"(?:作为|身为|我只?是)(?:一[个名款位])? ?(?:ai\b|人工智能|大?型?语言模型|(?:智能|虚拟)助[手理])",
    r"还有(?:什么|其他|别的)[^。!?,]{0,6}(?:可以|能|需要我)(?:帮助?|协助|为)[你您]"
    r"|有什么我?(?:可以|能)帮助?您",
    r"希望(?:这|以上|我的回答)[^。!?,]{0,6}(?:对[你您]有所?帮助|帮到[你您])|(?:无法|不能)满足[你您]的?"
    r"(?:这个)?请求",
    r"如果[你您]还?有(?:任何|其他)[^。!?,]{0,2}问题|很高兴为[你您]服务|我的训练数据",
)


def assistant_phrase(text: str) -> str | None:
    """The offending words: as they are written, unless folding has moved them."""
    folded = fold(text)
    found = next(_ASSISTANT.finditer(folded), None)
    return (text if len(text) == len(folded) else folded)[found.start() : found.end()] if found else None
