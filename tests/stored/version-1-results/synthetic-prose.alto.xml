<?xml version='1.0' encoding='UTF-8'?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.loc.gov/standards/alto/ns-v4# http://www.loc.gov/standards/alto/v4/alto-4-4.xsd" SCHEMAVERSION="4.4">
  <Description>
    <MeasurementUnit>pixel</MeasurementUnit>
    <sourceImageInformation>
      <fileName>../scans/synthetic-prose.jpg</fileName>
    </sourceImageInformation>
    <Processing ID="stage-prepare">
      <processingStepDescription>prepare</processingStepDescription>
      <processingSoftware>
        <softwareName>upright</softwareName>
        <softwareVersion>0.1.0</softwareVersion>
        <applicationDescription>a stage of nomread 0.1.0</applicationDescription>
      </processingSoftware>
    </Processing>
    <Processing ID="stage-binarise">
      <processingStepDescription>binarise</processingStepDescription>
      <processingSoftware>
        <softwareName>sauvola</softwareName>
        <softwareVersion>0.1.0</softwareVersion>
        <applicationDescription>a stage of nomread 0.1.0</applicationDescription>
      </processingSoftware>
    </Processing>
    <Processing ID="stage-layout">
      <processingStepDescription>layout</processingStepDescription>
      <processingSoftware>
        <softwareName>blocks</softwareName>
        <softwareVersion>0.1.0</softwareVersion>
        <applicationDescription>a stage of nomread 0.1.0</applicationDescription>
      </processingSoftware>
    </Processing>
    <Processing ID="stage-lines">
      <processingStepDescription>lines</processingStepDescription>
      <processingSoftware>
        <softwareName>learned</softwareName>
        <softwareVersion>0.1.0</softwareVersion>
        <applicationDescription>a stage of nomread 0.1.0</applicationDescription>
      </processingSoftware>
    </Processing>
    <Processing ID="stage-glyphs">
      <processingStepDescription>glyphs</processingStepDescription>
      <processingSoftware>
        <softwareName>learned</softwareName>
        <softwareVersion>0.1.0</softwareVersion>
        <applicationDescription>a stage of nomread 0.1.0</applicationDescription>
      </processingSoftware>
    </Processing>
    <Processing ID="stage-classify">
      <processingStepDescription>classify</processingStepDescription>
      <processingSoftware>
        <softwareName>gann</softwareName>
        <softwareVersion>0.1.0</softwareVersion>
        <applicationDescription>a stage of nomread 0.1.0</applicationDescription>
      </processingSoftware>
    </Processing>
    <Processing ID="stage-postprocess">
      <processingStepDescription>postprocess</processingStepDescription>
      <processingSoftware>
        <softwareName>context</softwareName>
        <softwareVersion>0.1.0</softwareVersion>
        <applicationDescription>a stage of nomread 0.1.0</applicationDescription>
      </processingSoftware>
    </Processing>
    <Processing ID="stage-transliterate">
      <processingStepDescription>transliterate</processingStepDescription>
      <processingSoftware>
        <softwareName>context</softwareName>
        <softwareVersion>0.1.0</softwareVersion>
        <applicationDescription>a stage of nomread 0.1.0</applicationDescription>
      </processingSoftware>
    </Processing>
  </Description>
  <Tags>
    <OtherTag ID="body" LABEL="body" DESCRIPTION="main text"/>
    <OtherTag ID="fold" LABEL="fold" DESCRIPTION="fold title or folio number"/>
    <OtherTag ID="headnote" LABEL="headnote" DESCRIPTION="headnote"/>
    <OtherTag ID="note" LABEL="note" DESCRIPTION="half of a double-line note"/>
    <OtherTag ID="guessed-reading" LABEL="guessed-reading" DESCRIPTION="the reading is a guess from a variant or the phonetic component"/>
    <OtherTag ID="private-use" LABEL="private-use" DESCRIPTION="a Nom Na Tong private-use code"/>
  </Tags>
  <ReadingOrder>
    <OrderedGroup ID="order">
      <ElementRef ID="order-r1" REF="r1"/>
      <ElementRef ID="order-r2" REF="r2"/>
    </OrderedGroup>
  </ReadingOrder>
  <Layout>
    <Page ID="page" PHYSICAL_IMG_NR="1" WIDTH="582" HEIGHT="808">
      <LeftMargin HPOS="71" VPOS="76" WIDTH="42" HEIGHT="585">
        <TextBlock ID="r2" HPOS="71" VPOS="76" WIDTH="42" HEIGHT="585" BASEDIRECTION="ttb" TAGREFS="fold">
          <Shape>
            <Polygon POINTS="71 76 113 76 113 661 71 661"/>
          </Shape>
          <TextLine ID="r2l1" HPOS="71" VPOS="76" WIDTH="42" HEIGHT="131" BASELINE="92 76 93 207" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="71 76 113 76 113 207 71 207"/>
            </Shape>
            <String ID="r2l1g1" CONTENT="越" HPOS="71" VPOS="76" WIDTH="41" HEIGHT="36" WC="0.975">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">việt</ALTERNATIVE>
              <Glyph CONTENT="越" HPOS="71" VPOS="76" WIDTH="41" HEIGHT="36" GC="0.975">
                <Variant CONTENT="𧻗" VC="0.024"/>
                <Variant CONTENT="趨" VC="0.001"/>
                <Variant CONTENT="趙" VC="0.0"/>
                <Variant CONTENT="𧻭" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l1g2" CONTENT="文" HPOS="76" VPOS="125" WIDTH="36" HEIGHT="35" WC="0.981">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">văn</ALTERNATIVE>
              <Glyph CONTENT="文" HPOS="76" VPOS="125" WIDTH="36" HEIGHT="35" GC="0.981">
                <Variant CONTENT="义" VC="0.018"/>
                <Variant CONTENT="々" VC="0.0"/>
                <Variant CONTENT="紋" VC="0.0"/>
                <Variant CONTENT="立" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l1g3" CONTENT="選" HPOS="73" VPOS="171" WIDTH="40" HEIGHT="36" WC="0.941">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tuyển</ALTERNATIVE>
              <Glyph CONTENT="選" HPOS="73" VPOS="171" WIDTH="40" HEIGHT="36" GC="0.941">
                <Variant CONTENT="󰱇" VC="0.037"/>
                <Variant CONTENT="還" VC="0.019"/>
                <Variant CONTENT="𩄲" VC="0.001"/>
                <Variant CONTENT="𨓡" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r2l2" HPOS="76" VPOS="578" WIDTH="36" HEIGHT="83" BASELINE="93 578 94 661" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="76 578 112 578 112 661 76 661"/>
            </Shape>
            <String ID="r2l2g1" CONTENT="十" HPOS="76" VPOS="578" WIDTH="34" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thập</ALTERNATIVE>
              <Glyph CONTENT="十" HPOS="76" VPOS="578" WIDTH="34" HEIGHT="39" GC="1.0">
                <Variant CONTENT="千" VC="0.0"/>
                <Variant CONTENT="干" VC="0.0"/>
                <Variant CONTENT="士" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l2g2" CONTENT="二" HPOS="77" VPOS="633" WIDTH="35" HEIGHT="28" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nhị</ALTERNATIVE>
              <Glyph CONTENT="二" HPOS="77" VPOS="633" WIDTH="35" HEIGHT="28" GC="0.999">
                <Variant CONTENT="三" VC="0.0"/>
                <Variant CONTENT="蘂" VC="0.0"/>
                <Variant CONTENT="蕊" VC="0.0"/>
                <Variant CONTENT="工" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
        </TextBlock>
      </LeftMargin>
      <PrintSpace HPOS="136" VPOS="71" WIDTH="382" HEIGHT="666">
        <TextBlock ID="r1" HPOS="136" VPOS="71" WIDTH="382" HEIGHT="666" BASEDIRECTION="ttb" TAGREFS="body">
          <Shape>
            <Polygon POINTS="136 71 518 71 518 737 136 737"/>
          </Shape>
          <TextLine ID="r1l1" HPOS="466" VPOS="74" WIDTH="45" HEIGHT="131" BASELINE="488 74 490 205" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="466 74 511 74 511 205 466 205"/>
            </Shape>
            <String ID="r1l1g1" CONTENT="龜" HPOS="466" VPOS="74" WIDTH="45" HEIGHT="37" WC="1">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">quy</ALTERNATIVE>
              <Glyph CONTENT="龜" HPOS="466" VPOS="74" WIDTH="45" HEIGHT="37" GC="1"/>
            </String>
            <String ID="r1l1g2" CONTENT="都" HPOS="467" VPOS="122" WIDTH="44" HEIGHT="37" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đô</ALTERNATIVE>
              <Glyph CONTENT="都" HPOS="467" VPOS="122" WIDTH="44" HEIGHT="37" GC="1.0">
                <Variant CONTENT="部" VC="0.0"/>
                <Variant CONTENT="郡" VC="0.0"/>
                <Variant CONTENT="卻" VC="0.0"/>
                <Variant CONTENT="覩" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g3" CONTENT="詔" HPOS="469" VPOS="172" WIDTH="41" HEIGHT="33" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chiếu</ALTERNATIVE>
              <Glyph CONTENT="詔" HPOS="469" VPOS="172" WIDTH="41" HEIGHT="33" GC="0.999">
                <Variant CONTENT="韶" VC="0.0"/>
                <Variant CONTENT="招" VC="0.0"/>
                <Variant CONTENT="認" VC="0.0"/>
                <Variant CONTENT="昭" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l2" HPOS="491" VPOS="220" WIDTH="27" HEIGHT="180" BASELINE="506 220 503 400" BASEDIRECTION="ttb" LANG="lzh" TAGREFS="note">
            <Shape>
              <Polygon POINTS="491 220 518 220 518 400 491 400"/>
            </Shape>
            <String ID="r1l2g1" CONTENT="順" HPOS="493" VPOS="220" WIDTH="25" HEIGHT="35" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thuận</ALTERNATIVE>
              <Glyph CONTENT="順" HPOS="493" VPOS="220" WIDTH="25" HEIGHT="35" GC="0.998">
                <Variant CONTENT="顺" VC="0.001"/>
                <Variant CONTENT="頗" VC="0.0"/>
                <Variant CONTENT="願" VC="0.0"/>
                <Variant CONTENT="頤" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g2" CONTENT="天" HPOS="493" VPOS="268" WIDTH="23" HEIGHT="34" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thiên</ALTERNATIVE>
              <Glyph CONTENT="天" HPOS="493" VPOS="268" WIDTH="23" HEIGHT="34" GC="0.998">
                <Variant CONTENT="夭" VC="0.002"/>
                <Variant CONTENT="仟" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g3" CONTENT="元" HPOS="493" VPOS="316" WIDTH="23" HEIGHT="34" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nguyên</ALTERNATIVE>
              <Glyph CONTENT="元" HPOS="493" VPOS="316" WIDTH="23" HEIGHT="34" GC="1.0">
                <Variant CONTENT="兀" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g4" CONTENT="年" HPOS="491" VPOS="361" WIDTH="24" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">niên</ALTERNATIVE>
              <Glyph CONTENT="年" HPOS="491" VPOS="361" WIDTH="24" HEIGHT="39" GC="1.0">
                <Variant CONTENT="𢧚" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l3" HPOS="459" VPOS="220" WIDTH="30" HEIGHT="132" BASELINE="474 220 476 352" BASEDIRECTION="ttb" LANG="lzh" TAGREFS="note">
            <Shape>
              <Polygon POINTS="459 220 489 220 489 352 459 352"/>
            </Shape>
            <String ID="r1l3g1" CONTENT="秋" HPOS="460" VPOS="220" WIDTH="29" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thu</ALTERNATIVE>
              <Glyph CONTENT="秋" HPOS="460" VPOS="220" WIDTH="29" HEIGHT="35" GC="1.0"/>
            </String>
            <String ID="r1l3g2" CONTENT="七" HPOS="459" VPOS="269" WIDTH="26" HEIGHT="34" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thất</ALTERNATIVE>
              <Glyph CONTENT="七" HPOS="459" VPOS="269" WIDTH="26" HEIGHT="34" GC="0.999">
                <Variant CONTENT="々" VC="0.0"/>
                <Variant CONTENT="匕" VC="0.0"/>
                <Variant CONTENT="十" VC="0.0"/>
                <Variant CONTENT="土" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g3" CONTENT="月" HPOS="466" VPOS="314" WIDTH="20" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nguyệt</ALTERNATIVE>
              <Glyph CONTENT="月" HPOS="466" VPOS="314" WIDTH="20" HEIGHT="38" GC="1.0">
                <Variant CONTENT="用" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l4" HPOS="467" VPOS="409" WIDTH="43" HEIGHT="134" BASELINE="490 409 488 543" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="467 409 510 409 510 543 467 543"/>
            </Shape>
            <String ID="r1l4g1" CONTENT="李" HPOS="472" VPOS="409" WIDTH="35" HEIGHT="40" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">lí</ALTERNATIVE>
              <Glyph CONTENT="李" HPOS="472" VPOS="409" WIDTH="35" HEIGHT="40" GC="1.0">
                <Variant CONTENT="季" VC="0.0"/>
                <Variant CONTENT="斈" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g2" CONTENT="太" HPOS="469" VPOS="459" WIDTH="40" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thái</ALTERNATIVE>
              <Glyph CONTENT="太" HPOS="469" VPOS="459" WIDTH="40" HEIGHT="36" GC="1.0">
                <Variant CONTENT="大" VC="0.0"/>
                <Variant CONTENT="木" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g3" CONTENT="祖" HPOS="467" VPOS="508" WIDTH="43" HEIGHT="35" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tổ</ALTERNATIVE>
              <Glyph CONTENT="祖" HPOS="467" VPOS="508" WIDTH="43" HEIGHT="35" GC="0.997">
                <Variant CONTENT="組" VC="0.003"/>
                <Variant CONTENT="袒" VC="0.0"/>
                <Variant CONTENT="租" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l5" HPOS="401" VPOS="74" WIDTH="45" HEIGHT="660" BASELINE="423 74 424 734" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="401 74 446 74 446 734 401 734"/>
            </Shape>
            <String ID="r1l5g1" CONTENT="昔" HPOS="401" VPOS="74" WIDTH="44" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tích</ALTERNATIVE>
              <Glyph CONTENT="昔" HPOS="401" VPOS="74" WIDTH="44" HEIGHT="38" GC="1.0">
                <Variant CONTENT="普" VC="0.0"/>
                <Variant CONTENT="晉" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g2" CONTENT="商" HPOS="402" VPOS="121" WIDTH="41" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thương</ALTERNATIVE>
              <Glyph CONTENT="商" HPOS="402" VPOS="121" WIDTH="41" HEIGHT="38" GC="1.0">
                <Variant CONTENT="髙" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g3" CONTENT="家" HPOS="402" VPOS="170" WIDTH="41" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">gia</ALTERNATIVE>
              <Glyph CONTENT="家" HPOS="402" VPOS="170" WIDTH="41" HEIGHT="38" GC="1.0">
                <Variant CONTENT="冢" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g4" CONTENT="至" HPOS="402" VPOS="220" WIDTH="40" HEIGHT="34" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chí</ALTERNATIVE>
              <Glyph CONTENT="至" HPOS="402" VPOS="220" WIDTH="40" HEIGHT="34" GC="1.0"/>
            </String>
            <String ID="r1l5g5" CONTENT="盤" HPOS="401" VPOS="266" WIDTH="43" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">bàn</ALTERNATIVE>
              <Glyph CONTENT="盤" HPOS="401" VPOS="266" WIDTH="43" HEIGHT="39" GC="1.0">
                <Variant CONTENT="盘" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g6" CONTENT="庚" HPOS="402" VPOS="314" WIDTH="43" HEIGHT="38" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">canh</ALTERNATIVE>
              <Glyph CONTENT="庚" HPOS="402" VPOS="314" WIDTH="43" HEIGHT="38" GC="0.996">
                <Variant CONTENT="唐" VC="0.002"/>
                <Variant CONTENT="康" VC="0.002"/>
                <Variant CONTENT="廉" VC="0.0"/>
                <Variant CONTENT="庾" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g7" CONTENT="五" HPOS="403" VPOS="365" WIDTH="43" HEIGHT="32" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">ngũ</ALTERNATIVE>
              <Glyph CONTENT="五" HPOS="403" VPOS="365" WIDTH="43" HEIGHT="32" GC="1.0"/>
            </String>
            <String ID="r1l5g8" CONTENT="遷" HPOS="402" VPOS="411" WIDTH="42" HEIGHT="37" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thiên</ALTERNATIVE>
              <Glyph CONTENT="遷" HPOS="402" VPOS="411" WIDTH="42" HEIGHT="37" GC="0.998">
                <Variant CONTENT="邊" VC="0.001"/>
                <Variant CONTENT="𩯀" VC="0.0"/>
                <Variant CONTENT="𫕲" VC="0.0"/>
                <Variant CONTENT="𩄲" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g9" CONTENT="周" HPOS="406" VPOS="458" WIDTH="38" HEIGHT="37" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chu</ALTERNATIVE>
              <Glyph CONTENT="周" HPOS="406" VPOS="458" WIDTH="38" HEIGHT="37" GC="0.997">
                <Variant CONTENT="問" VC="0.002"/>
                <Variant CONTENT="局" VC="0.0"/>
                <Variant CONTENT="間" VC="0.0"/>
                <Variant CONTENT="同" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g10" CONTENT="室" HPOS="404" VPOS="506" WIDTH="39" HEIGHT="38" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thất</ALTERNATIVE>
              <Glyph CONTENT="室" HPOS="404" VPOS="506" WIDTH="39" HEIGHT="38" GC="0.999">
                <Variant CONTENT="窒" VC="0.0"/>
                <Variant CONTENT="宝" VC="0.0"/>
                <Variant CONTENT="寅" VC="0.0"/>
                <Variant CONTENT="寶" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g11" CONTENT="逮" HPOS="401" VPOS="555" WIDTH="44" HEIGHT="37" WC="0.994">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đãi</ALTERNATIVE>
              <Glyph CONTENT="逮" HPOS="401" VPOS="555" WIDTH="44" HEIGHT="37" GC="0.994">
                <Variant CONTENT="遠" VC="0.004"/>
                <Variant CONTENT="速" VC="0.001"/>
                <Variant CONTENT="違" VC="0.0"/>
                <Variant CONTENT="建" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g12" CONTENT="成" HPOS="402" VPOS="603" WIDTH="42" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thành</ALTERNATIVE>
              <Glyph CONTENT="成" HPOS="402" VPOS="603" WIDTH="42" HEIGHT="39" GC="1.0">
                <Variant CONTENT="咸" VC="0.0"/>
                <Variant CONTENT="威" VC="0.0"/>
                <Variant CONTENT="戌" VC="0.0"/>
                <Variant CONTENT="城" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g13" CONTENT="王" HPOS="403" VPOS="653" WIDTH="39" HEIGHT="32" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">vương</ALTERNATIVE>
              <Glyph CONTENT="王" HPOS="403" VPOS="653" WIDTH="39" HEIGHT="32" GC="0.996">
                <Variant CONTENT="主" VC="0.002"/>
                <Variant CONTENT="玉" VC="0.001"/>
                <Variant CONTENT="五" VC="0.0"/>
                <Variant CONTENT="三" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g14" CONTENT="三" HPOS="404" VPOS="701" WIDTH="39" HEIGHT="33" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tam</ALTERNATIVE>
              <Glyph CONTENT="三" HPOS="404" VPOS="701" WIDTH="39" HEIGHT="33" GC="1.0">
                <Variant CONTENT="二" VC="0.0"/>
                <Variant CONTENT="主" VC="0.0"/>
                <Variant CONTENT="弎" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l6" HPOS="332" VPOS="74" WIDTH="48" HEIGHT="663" BASELINE="356 74 358 737" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="332 74 380 74 380 737 332 737"/>
            </Shape>
            <String ID="r1l6g1" CONTENT="徙" HPOS="332" VPOS="74" WIDTH="47" HEIGHT="37" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tỉ</ALTERNATIVE>
              <Glyph CONTENT="徙" HPOS="332" VPOS="74" WIDTH="47" HEIGHT="37" GC="0.999">
                <Variant CONTENT="徒" VC="0.0"/>
                <Variant CONTENT="𠻀" VC="0.0"/>
                <Variant CONTENT="従" VC="0.0"/>
                <Variant CONTENT="彼" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g2" CONTENT="𡸈" HPOS="339" VPOS="122" WIDTH="38" HEIGHT="37" WC="0.963">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">khởi</ALTERNATIVE>
              <Glyph CONTENT="𡸈" HPOS="339" VPOS="122" WIDTH="38" HEIGHT="37" GC="0.963">
                <Variant CONTENT="豈" VC="0.036"/>
                <Variant CONTENT="豊" VC="0.0"/>
                <Variant CONTENT="崑" VC="0.0"/>
                <Variant CONTENT="宜" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g3" CONTENT="三" HPOS="340" VPOS="171" WIDTH="38" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tam</ALTERNATIVE>
              <Glyph CONTENT="三" HPOS="340" VPOS="171" WIDTH="38" HEIGHT="35" GC="1.0">
                <Variant CONTENT="弎" VC="0.0"/>
                <Variant CONTENT="主" VC="0.0"/>
                <Variant CONTENT="二" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g4" CONTENT="代" HPOS="334" VPOS="218" WIDTH="45" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đại</ALTERNATIVE>
              <Glyph CONTENT="代" HPOS="334" VPOS="218" WIDTH="45" HEIGHT="39" GC="1.0">
                <Variant CONTENT="伏" VC="0.0"/>
                <Variant CONTENT="化" VC="0.0"/>
                <Variant CONTENT="伐" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g5" CONTENT="之" HPOS="334" VPOS="270" WIDTH="45" HEIGHT="31" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chi</ALTERNATIVE>
              <Glyph CONTENT="之" HPOS="334" VPOS="270" WIDTH="45" HEIGHT="31" GC="1.0">
                <Variant CONTENT="嗞" VC="0.0"/>
                <Variant CONTENT="支" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g6" CONTENT="數" HPOS="334" VPOS="314" WIDTH="45" HEIGHT="37" WC="0.984">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">sổ</ALTERNATIVE>
              <Glyph CONTENT="數" HPOS="334" VPOS="314" WIDTH="45" HEIGHT="37" GC="0.984">
                <Variant CONTENT="数" VC="0.015"/>
                <Variant CONTENT="𥹰" VC="0.0"/>
                <Variant CONTENT="效" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g7" CONTENT="君" HPOS="336" VPOS="362" WIDTH="44" HEIGHT="37" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">quân</ALTERNATIVE>
              <Glyph CONTENT="君" HPOS="336" VPOS="362" WIDTH="44" HEIGHT="37" GC="1.0"/>
            </String>
            <String ID="r1l6g8" CONTENT="徇" HPOS="337" VPOS="409" WIDTH="42" HEIGHT="39" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tuân</ALTERNATIVE>
              <Glyph CONTENT="徇" HPOS="337" VPOS="409" WIDTH="42" HEIGHT="39" GC="0.998">
                <Variant CONTENT="殉" VC="0.001"/>
                <Variant CONTENT="狗" VC="0.0"/>
                <Variant CONTENT="彴" VC="0.0"/>
                <Variant CONTENT="狥" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g9" CONTENT="于" HPOS="337" VPOS="458" WIDTH="41" HEIGHT="38" WC="0.995">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">vu</ALTERNATIVE>
              <Glyph CONTENT="于" HPOS="337" VPOS="458" WIDTH="41" HEIGHT="38" GC="0.995">
                <Variant CONTENT="干" VC="0.002"/>
                <Variant CONTENT="子" VC="0.002"/>
                <Variant CONTENT="手" VC="0.0"/>
                <Variant CONTENT="予" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g10" CONTENT="己" HPOS="337" VPOS="506" WIDTH="38" HEIGHT="36" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">kỷ</ALTERNATIVE>
              <Glyph CONTENT="己" HPOS="337" VPOS="506" WIDTH="38" HEIGHT="36" GC="0.997">
                <Variant CONTENT="已" VC="0.002"/>
                <Variant CONTENT="巳" VC="0.0"/>
                <Variant CONTENT="包" VC="0.0"/>
                <Variant CONTENT="㔾" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g11" CONTENT="私" HPOS="334" VPOS="556" WIDTH="45" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tư</ALTERNATIVE>
              <Glyph CONTENT="私" HPOS="334" VPOS="556" WIDTH="45" HEIGHT="35" GC="1.0">
                <Variant CONTENT="払" VC="0.0"/>
                <Variant CONTENT="和" VC="0.0"/>
                <Variant CONTENT="秘" VC="0.0"/>
                <Variant CONTENT="秋" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g12" CONTENT="妄" HPOS="337" VPOS="602" WIDTH="43" HEIGHT="39" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">vọng</ALTERNATIVE>
              <Glyph CONTENT="妄" HPOS="337" VPOS="602" WIDTH="43" HEIGHT="39" GC="0.999">
                <Variant CONTENT="妾" VC="0.0"/>
                <Variant CONTENT="安" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g13" CONTENT="自" HPOS="342" VPOS="650" WIDTH="30" HEIGHT="38" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tự</ALTERNATIVE>
              <Glyph CONTENT="自" HPOS="342" VPOS="650" WIDTH="30" HEIGHT="38" GC="0.999">
                <Variant CONTENT="白" VC="0.001"/>
              </Glyph>
            </String>
            <String ID="r1l6g14" CONTENT="遷" HPOS="336" VPOS="699" WIDTH="43" HEIGHT="38" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thiên</ALTERNATIVE>
              <Glyph CONTENT="遷" HPOS="336" VPOS="699" WIDTH="43" HEIGHT="38" GC="0.996">
                <Variant CONTENT="邊" VC="0.002"/>
                <Variant CONTENT="𩯀" VC="0.001"/>
                <Variant CONTENT="邉" VC="0.0"/>
                <Variant CONTENT="𫕲" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l7" HPOS="267" VPOS="74" WIDTH="48" HEIGHT="660" BASELINE="290 74 290 734" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="267 74 315 74 315 734 267 734"/>
            </Shape>
            <String ID="r1l7g1" CONTENT="徙" HPOS="267" VPOS="74" WIDTH="45" HEIGHT="37" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tỉ</ALTERNATIVE>
              <Glyph CONTENT="徙" HPOS="267" VPOS="74" WIDTH="45" HEIGHT="37" GC="0.997">
                <Variant CONTENT="徒" VC="0.002"/>
                <Variant CONTENT="𠻀" VC="0.0"/>
                <Variant CONTENT="従" VC="0.0"/>
                <Variant CONTENT="從" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g2" CONTENT="以" HPOS="270" VPOS="125" WIDTH="40" HEIGHT="32" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">dĩ</ALTERNATIVE>
              <Glyph CONTENT="以" HPOS="270" VPOS="125" WIDTH="40" HEIGHT="32" GC="1.0"/>
            </String>
            <String ID="r1l7g3" CONTENT="其" HPOS="268" VPOS="168" WIDTH="43" HEIGHT="41" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">kì</ALTERNATIVE>
              <Glyph CONTENT="其" HPOS="268" VPOS="168" WIDTH="43" HEIGHT="41" GC="1.0">
                <Variant CONTENT="某" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g4" CONTENT="圖" HPOS="270" VPOS="219" WIDTH="38" HEIGHT="38" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đồ</ALTERNATIVE>
              <Glyph CONTENT="圖" HPOS="270" VPOS="219" WIDTH="38" HEIGHT="38" GC="0.996">
                <Variant CONTENT="圓" VC="0.002"/>
                <Variant CONTENT="圗" VC="0.001"/>
                <Variant CONTENT="固" VC="0.0"/>
                <Variant CONTENT="𡆫" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g5" CONTENT="大" HPOS="270" VPOS="267" WIDTH="42" HEIGHT="35" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đại</ALTERNATIVE>
              <Glyph CONTENT="大" HPOS="270" VPOS="267" WIDTH="42" HEIGHT="35" GC="0.999">
                <Variant CONTENT="𡐡" VC="0.0"/>
                <Variant CONTENT="犬" VC="0.0"/>
                <Variant CONTENT="人" VC="0.0"/>
                <Variant CONTENT="太" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g6" CONTENT="宅" HPOS="270" VPOS="314" WIDTH="42" HEIGHT="37" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trạch</ALTERNATIVE>
              <Glyph CONTENT="宅" HPOS="270" VPOS="314" WIDTH="42" HEIGHT="37" GC="0.999">
                <Variant CONTENT="它" VC="0.001"/>
                <Variant CONTENT="牢" VC="0.0"/>
                <Variant CONTENT="冘" VC="0.0"/>
                <Variant CONTENT="空" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g7" CONTENT="中" HPOS="273" VPOS="362" WIDTH="36" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trung</ALTERNATIVE>
              <Glyph CONTENT="中" HPOS="273" VPOS="362" WIDTH="36" HEIGHT="38" GC="1.0">
                <Variant CONTENT="巾" VC="0.0"/>
                <Variant CONTENT="申" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g8" CONTENT="爲" HPOS="276" VPOS="409" WIDTH="36" HEIGHT="39" WC="0.634">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">vi</ALTERNATIVE>
              <Glyph CONTENT="爲" HPOS="276" VPOS="409" WIDTH="36" HEIGHT="39" GC="0.634">
                <Variant CONTENT="為" VC="0.366"/>
                <Variant CONTENT="僞" VC="0.0"/>
                <Variant CONTENT="焉" VC="0.0"/>
                <Variant CONTENT="烏" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g9" CONTENT="億" HPOS="272" VPOS="458" WIDTH="41" HEIGHT="37" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">ức</ALTERNATIVE>
              <Glyph CONTENT="億" HPOS="272" VPOS="458" WIDTH="41" HEIGHT="37" GC="0.996">
                <Variant CONTENT="憶" VC="0.003"/>
                <Variant CONTENT="噫" VC="0.0"/>
                <Variant CONTENT="𢶶" VC="0.0"/>
                <Variant CONTENT="𠋎" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g10" CONTENT="萬" HPOS="271" VPOS="504" WIDTH="41" HEIGHT="41" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">vạn</ALTERNATIVE>
              <Glyph CONTENT="萬" HPOS="271" VPOS="504" WIDTH="41" HEIGHT="41" GC="0.996">
                <Variant CONTENT="萭" VC="0.004"/>
                <Variant CONTENT="葛" VC="0.0"/>
                <Variant CONTENT="蓠" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g11" CONTENT="世" HPOS="270" VPOS="556" WIDTH="43" HEIGHT="33" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thế</ALTERNATIVE>
              <Glyph CONTENT="世" HPOS="270" VPOS="556" WIDTH="43" HEIGHT="33" GC="1.0">
                <Variant CONTENT="也" VC="0.0"/>
                <Variant CONTENT="坦" VC="0.0"/>
                <Variant CONTENT="𠀍" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g12" CONTENT="子" HPOS="270" VPOS="602" WIDTH="41" HEIGHT="38" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tử</ALTERNATIVE>
              <Glyph CONTENT="子" HPOS="270" VPOS="602" WIDTH="41" HEIGHT="38" GC="0.999">
                <Variant CONTENT="孑" VC="0.001"/>
                <Variant CONTENT="予" VC="0.0"/>
                <Variant CONTENT="𡤼" VC="0.0"/>
                <Variant CONTENT="死" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g13" CONTENT="孫" HPOS="270" VPOS="650" WIDTH="45" HEIGHT="37" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tôn</ALTERNATIVE>
              <Glyph CONTENT="孫" HPOS="270" VPOS="650" WIDTH="45" HEIGHT="37" GC="1.0">
                <Variant CONTENT="縣" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g14" CONTENT="之" HPOS="268" VPOS="702" WIDTH="45" HEIGHT="32" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chi</ALTERNATIVE>
              <Glyph CONTENT="之" HPOS="268" VPOS="702" WIDTH="45" HEIGHT="32" GC="1.0">
                <Variant CONTENT="嗞" VC="0.0"/>
                <Variant CONTENT="支" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l8" HPOS="201" VPOS="75" WIDTH="46" HEIGHT="659" BASELINE="225 75 224 734" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="201 75 247 75 247 734 201 734"/>
            </Shape>
            <String ID="r1l8g1" CONTENT="計" HPOS="204" VPOS="75" WIDTH="42" HEIGHT="39" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">kế</ALTERNATIVE>
              <Glyph CONTENT="計" HPOS="204" VPOS="75" WIDTH="42" HEIGHT="39" GC="0.998">
                <Variant CONTENT="討" VC="0.002"/>
                <Variant CONTENT="許" VC="0.0"/>
                <Variant CONTENT="訐" VC="0.0"/>
                <Variant CONTENT="訃" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g2" CONTENT="上" HPOS="204" VPOS="123" WIDTH="43" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thượng</ALTERNATIVE>
              <Glyph CONTENT="上" HPOS="204" VPOS="123" WIDTH="43" HEIGHT="36" GC="1.0">
                <Variant CONTENT="止" VC="0.0"/>
                <Variant CONTENT="丄" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g3" CONTENT="謹" HPOS="205" VPOS="170" WIDTH="42" HEIGHT="38" WC="0.977">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cẩn</ALTERNATIVE>
              <Glyph CONTENT="謹" HPOS="205" VPOS="170" WIDTH="42" HEIGHT="38" GC="0.977">
                <Variant CONTENT="諡" VC="0.012"/>
                <Variant CONTENT="謚" VC="0.005"/>
                <Variant CONTENT="講" VC="0.003"/>
                <Variant CONTENT="諩" VC="0.001"/>
              </Glyph>
            </String>
            <String ID="r1l8g4" CONTENT="天" HPOS="205" VPOS="220" WIDTH="40" HEIGHT="34" WC="0.977">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thiên</ALTERNATIVE>
              <Glyph CONTENT="天" HPOS="205" VPOS="220" WIDTH="40" HEIGHT="34" GC="0.977">
                <Variant CONTENT="夭" VC="0.022"/>
                <Variant CONTENT="仟" VC="0.0"/>
                <Variant CONTENT="夫" VC="0.0"/>
                <Variant CONTENT="矢" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g5" CONTENT="命" HPOS="203" VPOS="265" WIDTH="43" HEIGHT="39" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">mệnh</ALTERNATIVE>
              <Glyph CONTENT="命" HPOS="203" VPOS="265" WIDTH="43" HEIGHT="39" GC="0.997">
                <Variant CONTENT="𠇮" VC="0.003"/>
                <Variant CONTENT="令" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g6" CONTENT="下" HPOS="205" VPOS="316" WIDTH="39" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">hạ</ALTERNATIVE>
              <Glyph CONTENT="下" HPOS="205" VPOS="316" WIDTH="39" HEIGHT="36" GC="1.0">
                <Variant CONTENT="卞" VC="0.0"/>
                <Variant CONTENT="嗄" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g7" CONTENT="因" HPOS="207" VPOS="364" WIDTH="36" HEIGHT="34" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nhân</ALTERNATIVE>
              <Glyph CONTENT="因" HPOS="207" VPOS="364" WIDTH="36" HEIGHT="34" GC="0.999">
                <Variant CONTENT="困" VC="0.0"/>
                <Variant CONTENT="固" VC="0.0"/>
                <Variant CONTENT="丙" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g8" CONTENT="民" HPOS="206" VPOS="410" WIDTH="40" HEIGHT="37" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">dân</ALTERNATIVE>
              <Glyph CONTENT="民" HPOS="206" VPOS="410" WIDTH="40" HEIGHT="37" GC="1.0">
                <Variant CONTENT="昆" VC="0.0"/>
                <Variant CONTENT="氏" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g9" CONTENT="志" HPOS="205" VPOS="459" WIDTH="41" HEIGHT="36" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chí</ALTERNATIVE>
              <Glyph CONTENT="志" HPOS="205" VPOS="459" WIDTH="41" HEIGHT="36" GC="0.999">
                <Variant CONTENT="忘" VC="0.001"/>
                <Variant CONTENT="忠" VC="0.0"/>
                <Variant CONTENT="𱞂" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g10" CONTENT="苟" HPOS="206" VPOS="505" WIDTH="37" HEIGHT="40" WC="0.986">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">câu</ALTERNATIVE>
              <Glyph CONTENT="苟" HPOS="206" VPOS="505" WIDTH="37" HEIGHT="40" GC="0.986">
                <Variant CONTENT="茍" VC="0.005"/>
                <Variant CONTENT="荀" VC="0.005"/>
                <Variant CONTENT="苛" VC="0.003"/>
                <Variant CONTENT="芍" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g11" CONTENT="有" HPOS="205" VPOS="552" WIDTH="39" HEIGHT="41" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">hữu</ALTERNATIVE>
              <Glyph CONTENT="有" HPOS="205" VPOS="552" WIDTH="39" HEIGHT="41" GC="1.0">
                <Variant CONTENT="友" VC="0.0"/>
                <Variant CONTENT="育" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g12" CONTENT="便" HPOS="201" VPOS="603" WIDTH="44" HEIGHT="37" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tiện</ALTERNATIVE>
              <Glyph CONTENT="便" HPOS="201" VPOS="603" WIDTH="44" HEIGHT="37" GC="1.0">
                <Variant CONTENT="使" VC="0.0"/>
                <Variant CONTENT="更" VC="0.0"/>
                <Variant CONTENT="梗" VC="0.0"/>
                <Variant CONTENT="挭" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g13" CONTENT="輒" HPOS="203" VPOS="653" WIDTH="43" HEIGHT="34" WC="0.986">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">triếp</ALTERNATIVE>
              <Glyph CONTENT="輒" HPOS="203" VPOS="653" WIDTH="43" HEIGHT="34" GC="0.986">
                <Variant CONTENT="軏" VC="0.005"/>
                <Variant CONTENT="辄" VC="0.004"/>
                <Variant CONTENT="輙" VC="0.003"/>
                <Variant CONTENT="甎" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g14" CONTENT="改" HPOS="203" VPOS="698" WIDTH="43" HEIGHT="36" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cải</ALTERNATIVE>
              <Glyph CONTENT="改" HPOS="203" VPOS="698" WIDTH="43" HEIGHT="36" GC="0.999">
                <Variant CONTENT="攺" VC="0.0"/>
                <Variant CONTENT="𢽼" VC="0.0"/>
                <Variant CONTENT="段" VC="0.0"/>
                <Variant CONTENT="故" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l9" HPOS="136" VPOS="71" WIDTH="47" HEIGHT="474" BASELINE="159 71 160 545" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="136 71 183 71 183 545 136 545"/>
            </Shape>
            <String ID="r1l9g1" CONTENT="○" HPOS="136" VPOS="71" WIDTH="46" HEIGHT="44" WC="1.0">
              <Glyph CONTENT="○" HPOS="136" VPOS="71" WIDTH="46" HEIGHT="44" GC="1.0">
                <Variant CONTENT="口" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g2" CONTENT="故" HPOS="136" VPOS="123" WIDTH="43" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cố</ALTERNATIVE>
              <Glyph CONTENT="故" HPOS="136" VPOS="123" WIDTH="43" HEIGHT="35" GC="1.0">
                <Variant CONTENT="胡" VC="0.0"/>
                <Variant CONTENT="放" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g3" CONTENT="國" HPOS="140" VPOS="171" WIDTH="38" HEIGHT="37" WC="0.982">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">quốc</ALTERNATIVE>
              <Glyph CONTENT="國" HPOS="140" VPOS="171" WIDTH="38" HEIGHT="37" GC="0.982">
                <Variant CONTENT="園" VC="0.008"/>
                <Variant CONTENT="国" VC="0.006"/>
                <Variant CONTENT="固" VC="0.002"/>
                <Variant CONTENT="囻" VC="0.001"/>
              </Glyph>
            </String>
            <String ID="r1l9g4" CONTENT="祚" HPOS="137" VPOS="217" WIDTH="45" HEIGHT="41" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tộ</ALTERNATIVE>
              <Glyph CONTENT="祚" HPOS="137" VPOS="217" WIDTH="45" HEIGHT="41" GC="0.996">
                <Variant CONTENT="柞" VC="0.003"/>
                <Variant CONTENT="作" VC="0.001"/>
                <Variant CONTENT="詐" VC="0.0"/>
                <Variant CONTENT="岞" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g5" CONTENT="延" HPOS="137" VPOS="270" WIDTH="46" HEIGHT="33" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">diên</ALTERNATIVE>
              <Glyph CONTENT="延" HPOS="137" VPOS="270" WIDTH="46" HEIGHT="33" GC="0.998">
                <Variant CONTENT="廷" VC="0.002"/>
                <Variant CONTENT="筵" VC="0.0"/>
                <Variant CONTENT="廵" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g6" CONTENT="長" HPOS="138" VPOS="312" WIDTH="42" HEIGHT="41" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trường</ALTERNATIVE>
              <Glyph CONTENT="長" HPOS="138" VPOS="312" WIDTH="42" HEIGHT="41" GC="1.0">
                <Variant CONTENT="良" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g7" CONTENT="風" HPOS="138" VPOS="362" WIDTH="42" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">phong</ALTERNATIVE>
              <Glyph CONTENT="風" HPOS="138" VPOS="362" WIDTH="42" HEIGHT="36" GC="1.0">
                <Variant CONTENT="夙" VC="0.0"/>
                <Variant CONTENT="鳳" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g8" CONTENT="俗" HPOS="136" VPOS="410" WIDTH="46" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tục</ALTERNATIVE>
              <Glyph CONTENT="俗" HPOS="136" VPOS="410" WIDTH="46" HEIGHT="36" GC="1.0">
                <Variant CONTENT="浴" VC="0.0"/>
                <Variant CONTENT="谷" VC="0.0"/>
                <Variant CONTENT="裕" VC="0.0"/>
                <Variant CONTENT="㭲" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g9" CONTENT="富" HPOS="142" VPOS="459" WIDTH="33" HEIGHT="38" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">phú</ALTERNATIVE>
              <Glyph CONTENT="富" HPOS="142" VPOS="459" WIDTH="33" HEIGHT="38" GC="0.997">
                <Variant CONTENT="當" VC="0.002"/>
                <Variant CONTENT="冨" VC="0.001"/>
                <Variant CONTENT="寓" VC="0.0"/>
                <Variant CONTENT="宮" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g10" CONTENT="阜" HPOS="141" VPOS="503" WIDTH="39" HEIGHT="42" WC="0.99">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">phụ</ALTERNATIVE>
              <Glyph CONTENT="阜" HPOS="141" VPOS="503" WIDTH="39" HEIGHT="42" GC="0.99">
                <Variant CONTENT="皁" VC="0.001"/>
                <Variant CONTENT="臯" VC="0.0"/>
                <Variant CONTENT="皐" VC="0.0"/>
                <Variant CONTENT="卓" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
        </TextBlock>
      </PrintSpace>
    </Page>
  </Layout>
</alto>
