"""Southern forms, many from the Nguyễn lords' name taboos, which the mostly northern sources seldom give."""

from nomread.language.script import spelling_key

_NORTH_AND_SOUTH = """
    ân:ơn bản:bổn bảo:bửu bệnh:bịnh cảnh:kiểng cát:kiết chân:chơn chính:chánh chu:châu dũng:dõng đan:đơn
    đường:đàng đương:đang gửi:gởi hán:hớn hoa:huê hoàn:hườn hoàng:huỳnh hồng:hường hợp:hiệp kính:kiếng lệnh:lịnh
    lĩnh:lãnh mệnh:mạng nghĩa:ngãi nghìn:ngàn nguyên:ngươn nhân:nhơn nhất:nhứt nhật:nhựt phúc:phước phượng:phụng
    quý:quới sinh:sanh sơn:san thái:thới thật:thiệt thì:thời thịnh:thạnh thu:thâu thụ:thọ thư:thơ thực:thiệt
    tính:tánh tùng:tòng trường:tràng uy:oai vũ:võ yên:an
"""
_PAIRS = (pair.split(":") for pair in _NORTH_AND_SOUTH.split())
SOUTHERN = {spelling_key(northern): spelling_key(southern) for northern, southern in _PAIRS}
"""The southern form of each northern syllable, as `spelling_key`s."""
