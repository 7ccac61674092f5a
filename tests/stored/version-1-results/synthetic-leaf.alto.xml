<?xml version='1.0' encoding='UTF-8'?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.loc.gov/standards/alto/ns-v4# http://www.loc.gov/standards/alto/v4/alto-4-4.xsd" SCHEMAVERSION="4.4">
  <Description>
    <MeasurementUnit>pixel</MeasurementUnit>
    <sourceImageInformation>
      <fileName>../scans/synthetic-leaf.jpg</fileName>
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
      <ElementRef ID="order-r3" REF="r3"/>
    </OrderedGroup>
  </ReadingOrder>
  <Layout>
    <Page ID="page" PHYSICAL_IMG_NR="1" WIDTH="714" HEIGHT="568">
      <RightMargin HPOS="339" VPOS="73" WIDTH="37" HEIGHT="358">
        <TextBlock ID="r3" HPOS="339" VPOS="73" WIDTH="37" HEIGHT="358" BASEDIRECTION="ttb" TAGREFS="fold">
          <Shape>
            <Polygon POINTS="339 73 376 73 376 431 339 431"/>
          </Shape>
          <TextLine ID="r3l1" HPOS="339" VPOS="73" WIDTH="37" HEIGHT="86" BASELINE="358 73 358 159" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="339 73 376 73 376 159 339 159"/>
            </Shape>
            <String ID="r3l1g1" CONTENT="詩" HPOS="339" VPOS="73" WIDTH="37" HEIGHT="39" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thi</ALTERNATIVE>
              <Glyph CONTENT="詩" HPOS="339" VPOS="73" WIDTH="37" HEIGHT="39" GC="0.999">
                <Variant CONTENT="許" VC="0.0"/>
                <Variant CONTENT="請" VC="0.0"/>
                <Variant CONTENT="討" VC="0.0"/>
                <Variant CONTENT="誄" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r3l1g2" CONTENT="集" HPOS="342" VPOS="121" WIDTH="32" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tập</ALTERNATIVE>
              <Glyph CONTENT="集" HPOS="342" VPOS="121" WIDTH="32" HEIGHT="38" GC="1.0">
                <Variant CONTENT="葉" VC="0.0"/>
                <Variant CONTENT="築" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r3l2" HPOS="342" VPOS="404" WIDTH="31" HEIGHT="27" BASELINE="358 404 358 431" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="342 404 373 404 373 431 342 431"/>
            </Shape>
            <String ID="r3l2g1" CONTENT="三" HPOS="342" VPOS="404" WIDTH="31" HEIGHT="27" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tam</ALTERNATIVE>
              <Glyph CONTENT="三" HPOS="342" VPOS="404" WIDTH="31" HEIGHT="27" GC="1.0">
                <Variant CONTENT="二" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
        </TextBlock>
      </RightMargin>
      <PrintSpace HPOS="70" VPOS="71" WIDTH="571" HEIGHT="375">
        <TextBlock ID="r1" HPOS="400" VPOS="73" WIDTH="241" HEIGHT="328" BASEDIRECTION="ttb" TAGREFS="body">
          <Shape>
            <Polygon POINTS="400 73 641 73 641 401 400 401"/>
          </Shape>
          <TextLine ID="r1l1" HPOS="599" VPOS="73" WIDTH="42" HEIGHT="327" BASELINE="621 73 621 400" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="599 73 641 73 641 400 599 400"/>
            </Shape>
            <String ID="r1l1g1" CONTENT="南" HPOS="601" VPOS="73" WIDTH="40" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nam</ALTERNATIVE>
              <Glyph CONTENT="南" HPOS="601" VPOS="73" WIDTH="40" HEIGHT="39" GC="1.0">
                <Variant CONTENT="雨" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g2" CONTENT="越" HPOS="603" VPOS="124" WIDTH="36" HEIGHT="36" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">quốc</ALTERNATIVE>
              <Glyph CONTENT="國" HPOS="603" VPOS="124" WIDTH="36" HEIGHT="36" GC="0.998">
                <Variant CONTENT="国" VC="0.001"/>
                <Variant CONTENT="固" VC="0.001"/>
                <Variant CONTENT="園" VC="0.0"/>
                <Variant CONTENT="囻" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g3" CONTENT="山" HPOS="600" VPOS="171" WIDTH="39" HEIGHT="33" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">sơn</ALTERNATIVE>
              <Glyph CONTENT="山" HPOS="600" VPOS="171" WIDTH="39" HEIGHT="33" GC="1.0">
                <Variant CONTENT="止" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g4" CONTENT="河" HPOS="599" VPOS="219" WIDTH="42" HEIGHT="37" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">hà</ALTERNATIVE>
              <Glyph CONTENT="河" HPOS="599" VPOS="219" WIDTH="42" HEIGHT="37" GC="0.999">
                <Variant CONTENT="何" VC="0.001"/>
                <Variant CONTENT="阿" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g5" CONTENT="南" HPOS="600" VPOS="265" WIDTH="40" HEIGHT="39" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nam</ALTERNATIVE>
              <Glyph CONTENT="南" HPOS="600" VPOS="265" WIDTH="40" HEIGHT="39" GC="0.999">
                <Variant CONTENT="雨" VC="0.001"/>
                <Variant CONTENT="而" VC="0.0"/>
                <Variant CONTENT="菊" VC="0.0"/>
                <Variant CONTENT="病" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g6" CONTENT="帝" HPOS="600" VPOS="312" WIDTH="40" HEIGHT="41" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đế</ALTERNATIVE>
              <Glyph CONTENT="帝" HPOS="600" VPOS="312" WIDTH="40" HEIGHT="41" GC="1.0">
                <Variant CONTENT="蒂" VC="0.0"/>
                <Variant CONTENT="常" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g7" CONTENT="居" HPOS="601" VPOS="362" WIDTH="40" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cư</ALTERNATIVE>
              <Glyph CONTENT="居" HPOS="601" VPOS="362" WIDTH="40" HEIGHT="38" GC="1.0">
                <Variant CONTENT="房" VC="0.0"/>
                <Variant CONTENT="屈" VC="0.0"/>
                <Variant CONTENT="渃" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l2" HPOS="532" VPOS="73" WIDTH="45" HEIGHT="328" BASELINE="554 73 554 401" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="532 73 577 73 577 401 532 401"/>
            </Shape>
            <String ID="r1l2g1" CONTENT="截" HPOS="532" VPOS="73" WIDTH="44" HEIGHT="41" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tiệt</ALTERNATIVE>
              <Glyph CONTENT="截" HPOS="532" VPOS="73" WIDTH="44" HEIGHT="41" GC="0.999">
                <Variant CONTENT="戮" VC="0.0"/>
                <Variant CONTENT="哉" VC="0.0"/>
                <Variant CONTENT="裁" VC="0.0"/>
                <Variant CONTENT="栽" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g2" CONTENT="然" HPOS="534" VPOS="122" WIDTH="43" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nhiên</ALTERNATIVE>
              <Glyph CONTENT="然" HPOS="534" VPOS="122" WIDTH="43" HEIGHT="38" GC="1.0">
                <Variant CONTENT="默" VC="0.0"/>
                <Variant CONTENT="黙" VC="0.0"/>
                <Variant CONTENT="熊" VC="0.0"/>
                <Variant CONTENT="燃" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g3" CONTENT="定" HPOS="532" VPOS="169" WIDTH="42" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">định</ALTERNATIVE>
              <Glyph CONTENT="定" HPOS="532" VPOS="169" WIDTH="42" HEIGHT="38" GC="1.0"/>
            </String>
            <String ID="r1l2g4" CONTENT="分" HPOS="532" VPOS="217" WIDTH="43" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">phân</ALTERNATIVE>
              <Glyph CONTENT="分" HPOS="532" VPOS="217" WIDTH="43" HEIGHT="39" GC="1.0">
                <Variant CONTENT="兮" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g5" CONTENT="在" HPOS="533" VPOS="265" WIDTH="43" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tại</ALTERNATIVE>
              <Glyph CONTENT="在" HPOS="533" VPOS="265" WIDTH="43" HEIGHT="39" GC="1.0">
                <Variant CONTENT="住" VC="0.0"/>
                <Variant CONTENT="右" VC="0.0"/>
                <Variant CONTENT="庄" VC="0.0"/>
                <Variant CONTENT="存" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g6" CONTENT="天" HPOS="533" VPOS="316" WIDTH="43" HEIGHT="34" WC="0.994">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thiên</ALTERNATIVE>
              <Glyph CONTENT="天" HPOS="533" VPOS="316" WIDTH="43" HEIGHT="34" GC="0.994">
                <Variant CONTENT="夭" VC="0.006"/>
                <Variant CONTENT="仟" VC="0.0"/>
                <Variant CONTENT="夫" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g7" CONTENT="書" HPOS="535" VPOS="359" WIDTH="39" HEIGHT="42" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thư</ALTERNATIVE>
              <Glyph CONTENT="書" HPOS="535" VPOS="359" WIDTH="39" HEIGHT="42" GC="0.999">
                <Variant CONTENT="畵" VC="0.0"/>
                <Variant CONTENT="畫" VC="0.0"/>
                <Variant CONTENT="晝" VC="0.0"/>
                <Variant CONTENT="耆" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l3" HPOS="465" VPOS="75" WIDTH="48" HEIGHT="322" BASELINE="488 75 488 397" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="465 75 513 75 513 397 465 397"/>
            </Shape>
            <String ID="r1l3g1" CONTENT="如" HPOS="466" VPOS="75" WIDTH="45" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">như</ALTERNATIVE>
              <Glyph CONTENT="如" HPOS="466" VPOS="75" WIDTH="45" HEIGHT="36" GC="1.0">
                <Variant CONTENT="銣" VC="0.0"/>
                <Variant CONTENT="奴" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g2" CONTENT="何" HPOS="468" VPOS="121" WIDTH="41" HEIGHT="40" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">hà</ALTERNATIVE>
              <Glyph CONTENT="何" HPOS="468" VPOS="121" WIDTH="41" HEIGHT="40" GC="1.0">
                <Variant CONTENT="向" VC="0.0"/>
                <Variant CONTENT="河" VC="0.0"/>
                <Variant CONTENT="伺" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g3" CONTENT="逆" HPOS="467" VPOS="170" WIDTH="44" HEIGHT="38" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nghịch</ALTERNATIVE>
              <Glyph CONTENT="逆" HPOS="467" VPOS="170" WIDTH="44" HEIGHT="38" GC="0.997">
                <Variant CONTENT="遂" VC="0.002"/>
                <Variant CONTENT="𨒾" VC="0.001"/>
                <Variant CONTENT="送" VC="0.0"/>
                <Variant CONTENT="道" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g4" CONTENT="虜" HPOS="468" VPOS="215" WIDTH="41" HEIGHT="43" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">lỗ</ALTERNATIVE>
              <Glyph CONTENT="虜" HPOS="468" VPOS="215" WIDTH="41" HEIGHT="43" GC="0.998">
                <Variant CONTENT="虏" VC="0.001"/>
                <Variant CONTENT="房" VC="0.001"/>
                <Variant CONTENT="虞" VC="0.0"/>
                <Variant CONTENT="盧" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g5" CONTENT="來" HPOS="466" VPOS="263" WIDTH="44" HEIGHT="41" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">lai</ALTERNATIVE>
              <Glyph CONTENT="來" HPOS="466" VPOS="263" WIDTH="44" HEIGHT="41" GC="0.998">
                <Variant CONTENT="来" VC="0.002"/>
                <Variant CONTENT="夾" VC="0.0"/>
                <Variant CONTENT="卒" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g6" CONTENT="侵" HPOS="467" VPOS="313" WIDTH="46" HEIGHT="40" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">xâm</ALTERNATIVE>
              <Glyph CONTENT="侵" HPOS="467" VPOS="313" WIDTH="46" HEIGHT="40" GC="1.0">
                <Variant CONTENT="侯" VC="0.0"/>
                <Variant CONTENT="假" VC="0.0"/>
                <Variant CONTENT="停" VC="0.0"/>
                <Variant CONTENT="𱎹" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g7" CONTENT="犯" HPOS="465" VPOS="362" WIDTH="46" HEIGHT="35" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">phạm</ALTERNATIVE>
              <Glyph CONTENT="犯" HPOS="465" VPOS="362" WIDTH="46" HEIGHT="35" GC="0.999">
                <Variant CONTENT="氾" VC="0.0"/>
                <Variant CONTENT="狍" VC="0.0"/>
                <Variant CONTENT="狂" VC="0.0"/>
                <Variant CONTENT="粑" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l4" HPOS="400" VPOS="75" WIDTH="46" HEIGHT="325" BASELINE="422 75 424 400" BASEDIRECTION="ttb" LANG="lzh">
            <Shape>
              <Polygon POINTS="400 75 446 75 446 400 400 400"/>
            </Shape>
            <String ID="r1l4g1" CONTENT="汝" HPOS="401" VPOS="75" WIDTH="43" HEIGHT="36" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nhữ</ALTERNATIVE>
              <Glyph CONTENT="汝" HPOS="401" VPOS="75" WIDTH="43" HEIGHT="36" GC="0.999">
                <Variant CONTENT="𢖵" VC="0.001"/>
                <Variant CONTENT="浽" VC="0.0"/>
                <Variant CONTENT="女" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g2" CONTENT="等" HPOS="402" VPOS="120" WIDTH="42" HEIGHT="41" WC="0.981">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đẳng</ALTERNATIVE>
              <Glyph CONTENT="等" HPOS="402" VPOS="120" WIDTH="42" HEIGHT="41" GC="0.981">
                <Variant CONTENT="簿" VC="0.004"/>
                <Variant CONTENT="𥳍" VC="0.003"/>
                <Variant CONTENT="算" VC="0.002"/>
                <Variant CONTENT="第" VC="0.002"/>
              </Glyph>
            </String>
            <String ID="r1l4g3" CONTENT="行" HPOS="400" VPOS="170" WIDTH="45" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">hành</ALTERNATIVE>
              <Glyph CONTENT="行" HPOS="400" VPOS="170" WIDTH="45" HEIGHT="39" GC="1.0">
                <Variant CONTENT="衍" VC="0.0"/>
                <Variant CONTENT="𬠽" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g4" CONTENT="看" HPOS="402" VPOS="217" WIDTH="43" HEIGHT="40" WC="0.994">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">khán</ALTERNATIVE>
              <Glyph CONTENT="看" HPOS="402" VPOS="217" WIDTH="43" HEIGHT="40" GC="0.994">
                <Variant CONTENT="着" VC="0.005"/>
                <Variant CONTENT="㸔" VC="0.0"/>
                <Variant CONTENT="𠸦" VC="0.0"/>
                <Variant CONTENT="肴" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g5" CONTENT="取" HPOS="401" VPOS="266" WIDTH="44" HEIGHT="37" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thủ</ALTERNATIVE>
              <Glyph CONTENT="取" HPOS="401" VPOS="266" WIDTH="44" HEIGHT="37" GC="1.0">
                <Variant CONTENT="聀" VC="0.0"/>
                <Variant CONTENT="敢" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g6" CONTENT="敗" HPOS="401" VPOS="315" WIDTH="45" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">bại</ALTERNATIVE>
              <Glyph CONTENT="敗" HPOS="401" VPOS="315" WIDTH="45" HEIGHT="35" GC="1.0">
                <Variant CONTENT="𧴱" VC="0.0"/>
                <Variant CONTENT="賒" VC="0.0"/>
                <Variant CONTENT="改" VC="0.0"/>
                <Variant CONTENT="𧵆" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g7" CONTENT="虛" HPOS="404" VPOS="361" WIDTH="41" HEIGHT="39" WC="0.976">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">hư</ALTERNATIVE>
              <Glyph CONTENT="虛" HPOS="404" VPOS="361" WIDTH="41" HEIGHT="39" GC="0.976">
                <Variant CONTENT="虚" VC="0.024"/>
                <Variant CONTENT="處" VC="0.0"/>
                <Variant CONTENT="盧" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
        </TextBlock>
        <TextBlock ID="r2" HPOS="70" VPOS="71" WIDTH="245" HEIGHT="375" BASEDIRECTION="ttb" TAGREFS="body">
          <Shape>
            <Polygon POINTS="70 71 315 71 315 446 70 446"/>
          </Shape>
          <TextLine ID="r2l1" HPOS="267" VPOS="75" WIDTH="48" HEIGHT="274" BASELINE="292 75 290 349" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="267 75 315 75 315 349 267 349"/>
            </Shape>
            <String ID="r2l1g1" CONTENT="功" HPOS="270" VPOS="75" WIDTH="45" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">công</ALTERNATIVE>
              <Glyph CONTENT="功" HPOS="270" VPOS="75" WIDTH="45" HEIGHT="39" GC="1.0">
                <Variant CONTENT="攻" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l1g2" CONTENT="吒" HPOS="269" VPOS="124" WIDTH="45" HEIGHT="34" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cha</ALTERNATIVE>
              <Glyph CONTENT="吒" HPOS="269" VPOS="124" WIDTH="45" HEIGHT="34" GC="1.0">
                <Variant CONTENT="㕰" VC="0.0"/>
                <Variant CONTENT="𠯇" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l1g3" CONTENT="如" HPOS="269" VPOS="171" WIDTH="44" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">như</ALTERNATIVE>
              <Glyph CONTENT="如" HPOS="269" VPOS="171" WIDTH="44" HEIGHT="35" GC="1.0">
                <Variant CONTENT="銣" VC="0.0"/>
                <Variant CONTENT="奴" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l1g4" CONTENT="𡶀" HPOS="274" VPOS="217" WIDTH="33" HEIGHT="40" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">núi</ALTERNATIVE>
              <Glyph CONTENT="𡶀" HPOS="274" VPOS="217" WIDTH="33" HEIGHT="40" GC="1.0">
                <Variant CONTENT="出" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l1g5" CONTENT="泰" HPOS="267" VPOS="264" WIDTH="47" HEIGHT="42" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thái</ALTERNATIVE>
              <Glyph CONTENT="泰" HPOS="267" VPOS="264" WIDTH="47" HEIGHT="42" GC="0.998">
                <Variant CONTENT="秦" VC="0.002"/>
                <Variant CONTENT="恭" VC="0.0"/>
                <Variant CONTENT="奏" VC="0.0"/>
                <Variant CONTENT="棊" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l1g6" CONTENT="山" HPOS="271" VPOS="315" WIDTH="39" HEIGHT="34" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">sơn</ALTERNATIVE>
              <Glyph CONTENT="山" HPOS="271" VPOS="315" WIDTH="39" HEIGHT="34" GC="1.0">
                <Variant CONTENT="止" VC="0.0"/>
                <Variant CONTENT="占" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r2l2" HPOS="200" VPOS="71" WIDTH="48" HEIGHT="375" BASELINE="224 71 224 446" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="200 71 248 71 248 446 200 446"/>
            </Shape>
            <String ID="r2l2g1" CONTENT="義" HPOS="204" VPOS="71" WIDTH="39" HEIGHT="43" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nghĩa</ALTERNATIVE>
              <Glyph CONTENT="義" HPOS="204" VPOS="71" WIDTH="39" HEIGHT="43" GC="0.997">
                <Variant CONTENT="殘" VC="0.0"/>
                <Variant CONTENT="錢" VC="0.0"/>
                <Variant CONTENT="敎" VC="0.0"/>
                <Variant CONTENT="峩" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l2g2" CONTENT="媄" HPOS="203" VPOS="122" WIDTH="45" HEIGHT="38" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">mẹ</ALTERNATIVE>
              <Glyph CONTENT="媄" HPOS="203" VPOS="122" WIDTH="45" HEIGHT="38" GC="0.999">
                <Variant CONTENT="𭒏" VC="0.0"/>
                <Variant CONTENT="嫌" VC="0.0"/>
                <Variant CONTENT="𡡇" VC="0.0"/>
                <Variant CONTENT="𲛕" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l2g3" CONTENT="如" HPOS="203" VPOS="172" WIDTH="44" HEIGHT="34" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">như</ALTERNATIVE>
              <Glyph CONTENT="如" HPOS="203" VPOS="172" WIDTH="44" HEIGHT="34" GC="1.0">
                <Variant CONTENT="銣" VC="0.0"/>
                <Variant CONTENT="奴" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l2g4" CONTENT="渃" HPOS="202" VPOS="218" WIDTH="45" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nước</ALTERNATIVE>
              <Glyph CONTENT="渃" HPOS="202" VPOS="218" WIDTH="45" HEIGHT="38" GC="1.0">
                <Variant CONTENT="𣹓" VC="0.0"/>
                <Variant CONTENT="渚" VC="0.0"/>
                <Variant CONTENT="諾" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l2g5" CONTENT="𥪝" HPOS="203" VPOS="265" WIDTH="42" HEIGHT="38" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trong</ALTERNATIVE>
              <Glyph CONTENT="𥪝" HPOS="203" VPOS="265" WIDTH="42" HEIGHT="38" GC="0.999">
                <Variant CONTENT="𥪞" VC="0.0"/>
                <Variant CONTENT="𫏽" VC="0.0"/>
                <Variant CONTENT="𳑹" VC="0.0"/>
                <Variant CONTENT="𤄯" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l2g6" CONTENT="源" HPOS="203" VPOS="315" WIDTH="42" HEIGHT="36" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nguồn</ALTERNATIVE>
              <Glyph CONTENT="源" HPOS="203" VPOS="315" WIDTH="42" HEIGHT="36" GC="0.999">
                <Variant CONTENT="派" VC="0.0"/>
                <Variant CONTENT="原" VC="0.0"/>
                <Variant CONTENT="洃" VC="0.0"/>
                <Variant CONTENT="涿" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l2g7" CONTENT="沚" HPOS="202" VPOS="365" WIDTH="43" HEIGHT="33" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chảy</ALTERNATIVE>
              <Glyph CONTENT="沚" HPOS="202" VPOS="365" WIDTH="43" HEIGHT="33" GC="1.0">
                <Variant CONTENT="泟" VC="0.0"/>
                <Variant CONTENT="泣" VC="0.0"/>
                <Variant CONTENT="沙" VC="0.0"/>
                <Variant CONTENT="止" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l2g8" CONTENT="𠚢" HPOS="200" VPOS="409" WIDTH="47" HEIGHT="37" WC="0.994">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">ra</ALTERNATIVE>
              <Glyph CONTENT="𠚢" HPOS="200" VPOS="409" WIDTH="47" HEIGHT="37" GC="0.994">
                <Variant CONTENT="𦋦" VC="0.001"/>
                <Variant CONTENT="油" VC="0.0"/>
                <Variant CONTENT="𪳫" VC="0.0"/>
                <Variant CONTENT="融" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r2l3" HPOS="135" VPOS="74" WIDTH="46" HEIGHT="276" BASELINE="158 74 160 350" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="135 74 181 74 181 350 135 350"/>
            </Shape>
            <String ID="r2l3g1" CONTENT="沒" HPOS="135" VPOS="74" WIDTH="46" HEIGHT="38" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">một</ALTERNATIVE>
              <Glyph CONTENT="沒" HPOS="135" VPOS="74" WIDTH="46" HEIGHT="38" GC="0.997">
                <Variant CONTENT="没" VC="0.003"/>
                <Variant CONTENT="浪" VC="0.0"/>
                <Variant CONTENT="波" VC="0.0"/>
                <Variant CONTENT="洛" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l3g2" CONTENT="𢚸" HPOS="136" VPOS="119" WIDTH="43" HEIGHT="42" WC="0.989">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">lòng</ALTERNATIVE>
              <Glyph CONTENT="𢚸" HPOS="136" VPOS="119" WIDTH="43" HEIGHT="42" GC="0.989">
                <Variant CONTENT="急" VC="0.01"/>
                <Variant CONTENT="悲" VC="0.001"/>
                <Variant CONTENT="𱞂" VC="0.0"/>
                <Variant CONTENT="㥯" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l3g3" CONTENT="𥚤" HPOS="136" VPOS="169" WIDTH="45" HEIGHT="38" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thờ</ALTERNATIVE>
              <Glyph CONTENT="𥚤" HPOS="136" VPOS="169" WIDTH="45" HEIGHT="38" GC="0.996">
                <Variant CONTENT="𰨂" VC="0.002"/>
                <Variant CONTENT="途" VC="0.001"/>
                <Variant CONTENT="𥛉" VC="0.001"/>
                <Variant CONTENT="𧛋" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l3g4" CONTENT="媄" HPOS="137" VPOS="218" WIDTH="44" HEIGHT="38" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">mẹ</ALTERNATIVE>
              <Glyph CONTENT="媄" HPOS="137" VPOS="218" WIDTH="44" HEIGHT="38" GC="0.998">
                <Variant CONTENT="𭒏" VC="0.001"/>
                <Variant CONTENT="嫌" VC="0.0"/>
                <Variant CONTENT="𡡇" VC="0.0"/>
                <Variant CONTENT="𲛕" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l3g5" CONTENT="敬" HPOS="137" VPOS="265" WIDTH="42" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">kính</ALTERNATIVE>
              <Glyph CONTENT="敬" HPOS="137" VPOS="265" WIDTH="42" HEIGHT="36" GC="1.0">
                <Variant CONTENT="散" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l3g6" CONTENT="吒" HPOS="138" VPOS="316" WIDTH="43" HEIGHT="34" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cha</ALTERNATIVE>
              <Glyph CONTENT="吒" HPOS="138" VPOS="316" WIDTH="43" HEIGHT="34" GC="1.0">
                <Variant CONTENT="𠯇" VC="0.0"/>
                <Variant CONTENT="㕰" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r2l4" HPOS="70" VPOS="73" WIDTH="47" HEIGHT="373" BASELINE="92 73 92 446" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="70 73 117 73 117 446 70 446"/>
            </Shape>
            <String ID="r2l4g1" CONTENT="朱" HPOS="70" VPOS="73" WIDTH="44" HEIGHT="39" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cho</ALTERNATIVE>
              <Glyph CONTENT="朱" HPOS="70" VPOS="73" WIDTH="44" HEIGHT="39" GC="0.999">
                <Variant CONTENT="失" VC="0.001"/>
                <Variant CONTENT="生" VC="0.0"/>
                <Variant CONTENT="牛" VC="0.0"/>
                <Variant CONTENT="先" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l4g2" CONTENT="𧷺" HPOS="71" VPOS="122" WIDTH="44" HEIGHT="37" WC="0.699">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tròn</ALTERNATIVE>
              <Glyph CONTENT="𧷺" HPOS="71" VPOS="122" WIDTH="44" HEIGHT="37" GC="0.699">
                <Variant CONTENT="𡈺" VC="0.285"/>
                <Variant CONTENT="𡃋" VC="0.015"/>
                <Variant CONTENT="倫" VC="0.0"/>
                <Variant CONTENT="輪" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l4g3" CONTENT="𡦂" HPOS="71" VPOS="170" WIDTH="46" HEIGHT="37" WC="0.973">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chữ</ALTERNATIVE>
              <Glyph CONTENT="𡦂" HPOS="71" VPOS="170" WIDTH="46" HEIGHT="37" GC="0.973">
                <Variant CONTENT="𡨸" VC="0.026"/>
                <Variant CONTENT="𫳘" VC="0.001"/>
                <Variant CONTENT="𲜑" VC="0.0"/>
                <Variant CONTENT="𪧚" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l4g4" CONTENT="孝" HPOS="72" VPOS="216" WIDTH="43" HEIGHT="41" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">hiếu</ALTERNATIVE>
              <Glyph CONTENT="孝" HPOS="72" VPOS="216" WIDTH="43" HEIGHT="41" GC="1.0">
                <Variant CONTENT="考" VC="0.0"/>
                <Variant CONTENT="李" VC="0.0"/>
                <Variant CONTENT="者" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l4g5" CONTENT="買" HPOS="75" VPOS="265" WIDTH="35" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">mới</ALTERNATIVE>
              <Glyph CONTENT="買" HPOS="75" VPOS="265" WIDTH="35" HEIGHT="39" GC="1.0">
                <Variant CONTENT="賈" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l4g6" CONTENT="羅" HPOS="73" VPOS="313" WIDTH="39" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">là</ALTERNATIVE>
              <Glyph CONTENT="羅" HPOS="73" VPOS="313" WIDTH="39" HEIGHT="39" GC="1.0">
                <Variant CONTENT="罹" VC="0.0"/>
                <Variant CONTENT="䍦" VC="0.0"/>
                <Variant CONTENT="蘿" VC="0.0"/>
                <Variant CONTENT="躍" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l4g7" CONTENT="道" HPOS="71" VPOS="362" WIDTH="44" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đạo</ALTERNATIVE>
              <Glyph CONTENT="道" HPOS="71" VPOS="362" WIDTH="44" HEIGHT="38" GC="1.0">
                <Variant CONTENT="遒" VC="0.0"/>
                <Variant CONTENT="逆" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l4g8" CONTENT="𡥵" HPOS="70" VPOS="412" WIDTH="45" HEIGHT="34" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">con</ALTERNATIVE>
              <Glyph CONTENT="𡥵" HPOS="70" VPOS="412" WIDTH="45" HEIGHT="34" GC="1.0">
                <Variant CONTENT="昆" VC="0.0"/>
                <Variant CONTENT="孔" VC="0.0"/>
                <Variant CONTENT="混" VC="0.0"/>
                <Variant CONTENT="孤" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
        </TextBlock>
      </PrintSpace>
    </Page>
  </Layout>
</alto>
