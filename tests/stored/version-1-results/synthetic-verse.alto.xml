<?xml version='1.0' encoding='UTF-8'?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.loc.gov/standards/alto/ns-v4# http://www.loc.gov/standards/alto/v4/alto-4-4.xsd" SCHEMAVERSION="4.4">
  <Description>
    <MeasurementUnit>pixel</MeasurementUnit>
    <sourceImageInformation>
      <fileName>../scans/synthetic-verse.jpg</fileName>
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
    <Page ID="page" PHYSICAL_IMG_NR="1" WIDTH="516" HEIGHT="875">
      <LeftMargin HPOS="73" VPOS="76" WIDTH="39" HEIGHT="133">
        <TextBlock ID="r2" HPOS="73" VPOS="76" WIDTH="39" HEIGHT="133" BASEDIRECTION="ttb" TAGREFS="fold">
          <Shape>
            <Polygon POINTS="73 76 112 76 112 209 73 209"/>
          </Shape>
          <TextLine ID="r2l1" HPOS="73" VPOS="76" WIDTH="39" HEIGHT="133" BASELINE="93 76 92 209" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="73 76 112 76 112 209 73 209"/>
            </Shape>
            <String ID="r2l1g1" CONTENT="金" HPOS="74" VPOS="76" WIDTH="38" HEIGHT="35" WC="0.993">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">kim</ALTERNATIVE>
              <Glyph CONTENT="金" HPOS="74" VPOS="76" WIDTH="38" HEIGHT="35" GC="0.993">
                <Variant CONTENT="钅" VC="0.004"/>
                <Variant CONTENT="釒" VC="0.002"/>
                <Variant CONTENT="全" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r2l1g2" CONTENT="雲" HPOS="76" VPOS="123" WIDTH="33" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">vân</ALTERNATIVE>
              <Glyph CONTENT="雲" HPOS="76" VPOS="123" WIDTH="33" HEIGHT="36" GC="1.0"/>
            </String>
            <String ID="r2l1g3" CONTENT="翹" HPOS="73" VPOS="171" WIDTH="38" HEIGHT="38" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">kiều</ALTERNATIVE>
              <Glyph CONTENT="翹" HPOS="73" VPOS="171" WIDTH="38" HEIGHT="38" GC="0.999">
                <Variant CONTENT="翘" VC="0.001"/>
                <Variant CONTENT="𡗉" VC="0.0"/>
                <Variant CONTENT="魍" VC="0.0"/>
                <Variant CONTENT="翅" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
        </TextBlock>
      </LeftMargin>
      <PrintSpace HPOS="134" VPOS="71" WIDTH="313" HEIGHT="732">
        <TextBlock ID="r1" HPOS="134" VPOS="71" WIDTH="313" HEIGHT="732" BASEDIRECTION="ttb" TAGREFS="body">
          <Shape>
            <Polygon POINTS="134 71 447 71 447 803 134 803"/>
          </Shape>
          <TextLine ID="r1l1" HPOS="399" VPOS="71" WIDTH="46" HEIGHT="280" BASELINE="424 71 423 351" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="399 71 445 71 445 351 399 351"/>
            </Shape>
            <String ID="r1l1g1" CONTENT="𤾓" HPOS="402" VPOS="71" WIDTH="43" HEIGHT="42" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trăm</ALTERNATIVE>
              <Glyph CONTENT="𤾓" HPOS="402" VPOS="71" WIDTH="43" HEIGHT="42" GC="1.0">
                <Variant CONTENT="𠄻" VC="0.0"/>
                <Variant CONTENT="𪩦" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g2" CONTENT="𢆥" HPOS="399" VPOS="121" WIDTH="45" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">năm</ALTERNATIVE>
              <Glyph CONTENT="𢆥" HPOS="399" VPOS="121" WIDTH="45" HEIGHT="38" GC="1.0">
                <Variant CONTENT="𦣰" VC="0.0"/>
                <Variant CONTENT="𫻽" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g3" CONTENT="𥪝" HPOS="402" VPOS="170" WIDTH="42" HEIGHT="36" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trong</ALTERNATIVE>
              <Glyph CONTENT="𥪝" HPOS="402" VPOS="170" WIDTH="42" HEIGHT="36" GC="0.999">
                <Variant CONTENT="𥪞" VC="0.0"/>
                <Variant CONTENT="𫏽" VC="0.0"/>
                <Variant CONTENT="𬂙" VC="0.0"/>
                <Variant CONTENT="𤄯" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g4" CONTENT="𡎝" HPOS="402" VPOS="218" WIDTH="42" HEIGHT="37" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cõi</ALTERNATIVE>
              <Glyph CONTENT="𡎝" HPOS="402" VPOS="218" WIDTH="42" HEIGHT="37" GC="1.0">
                <Variant CONTENT="埮" VC="0.0"/>
                <Variant CONTENT="揆" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g5" CONTENT="𠊛" HPOS="399" VPOS="265" WIDTH="44" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">người</ALTERNATIVE>
              <Glyph CONTENT="𠊛" HPOS="399" VPOS="265" WIDTH="44" HEIGHT="39" GC="1.0">
                <Variant CONTENT="𣈗" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l1g6" CONTENT="些" HPOS="402" VPOS="316" WIDTH="42" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">ta</ALTERNATIVE>
              <Glyph CONTENT="些" HPOS="402" VPOS="316" WIDTH="42" HEIGHT="35" GC="1.0"/>
            </String>
          </TextLine>
          <TextLine ID="r1l2" HPOS="399" VPOS="430" WIDTH="48" HEIGHT="373" BASELINE="424 430 424 803" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="399 430 447 430 447 803 399 803"/>
            </Shape>
            <String ID="r1l2g1" CONTENT="𡦂" HPOS="401" VPOS="430" WIDTH="46" HEIGHT="37" WC="0.98">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chữ</ALTERNATIVE>
              <Glyph CONTENT="𡦂" HPOS="401" VPOS="430" WIDTH="46" HEIGHT="37" GC="0.98">
                <Variant CONTENT="𡨸" VC="0.017"/>
                <Variant CONTENT="𪧚" VC="0.001"/>
                <Variant CONTENT="𫳘" VC="0.001"/>
                <Variant CONTENT="𲜑" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g2" CONTENT="才" HPOS="403" VPOS="477" WIDTH="39" HEIGHT="38" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tài</ALTERNATIVE>
              <Glyph CONTENT="才" HPOS="403" VPOS="477" WIDTH="39" HEIGHT="38" GC="0.999">
                <Variant CONTENT="方" VC="0.001"/>
                <Variant CONTENT="木" VC="0.0"/>
                <Variant CONTENT="十" VC="0.0"/>
                <Variant CONTENT="寸" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g3" CONTENT="𡦂" HPOS="399" VPOS="526" WIDTH="46" HEIGHT="37" WC="0.975">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">chữ</ALTERNATIVE>
              <Glyph CONTENT="𡦂" HPOS="399" VPOS="526" WIDTH="46" HEIGHT="37" GC="0.975">
                <Variant CONTENT="𡨸" VC="0.023"/>
                <Variant CONTENT="𪧚" VC="0.002"/>
                <Variant CONTENT="𫳘" VC="0.001"/>
                <Variant CONTENT="𲜑" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g4" CONTENT="命" HPOS="402" VPOS="572" WIDTH="43" HEIGHT="39" WC="0.995">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">mệnh</ALTERNATIVE>
              <Glyph CONTENT="命" HPOS="402" VPOS="572" WIDTH="43" HEIGHT="39" GC="0.995">
                <Variant CONTENT="𠇮" VC="0.005"/>
                <Variant CONTENT="令" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g5" CONTENT="窖" HPOS="403" VPOS="620" WIDTH="41" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">khéo</ALTERNATIVE>
              <Glyph CONTENT="窖" HPOS="403" VPOS="620" WIDTH="41" HEIGHT="39" GC="1.0">
                <Variant CONTENT="害" VC="0.0"/>
                <Variant CONTENT="窰" VC="0.0"/>
                <Variant CONTENT="窘" VC="0.0"/>
                <Variant CONTENT="窨" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g6" CONTENT="羅" HPOS="403" VPOS="668" WIDTH="40" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">là</ALTERNATIVE>
              <Glyph CONTENT="羅" HPOS="403" VPOS="668" WIDTH="40" HEIGHT="39" GC="1.0"/>
            </String>
            <String ID="r1l2g7" CONTENT="恄" HPOS="401" VPOS="717" WIDTH="43" HEIGHT="38" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">ghét</ALTERNATIVE>
              <Glyph CONTENT="恄" HPOS="401" VPOS="717" WIDTH="43" HEIGHT="38" GC="0.996">
                <Variant CONTENT="情" VC="0.003"/>
                <Variant CONTENT="恃" VC="0.0"/>
                <Variant CONTENT="拮" VC="0.0"/>
                <Variant CONTENT="悟" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l2g8" CONTENT="饒" HPOS="402" VPOS="765" WIDTH="43" HEIGHT="38" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">nhau</ALTERNATIVE>
              <Glyph CONTENT="饒" HPOS="402" VPOS="765" WIDTH="43" HEIGHT="38" GC="0.999">
                <Variant CONTENT="繞" VC="0.0"/>
                <Variant CONTENT="𠑬" VC="0.0"/>
                <Variant CONTENT="鱙" VC="0.0"/>
                <Variant CONTENT="𡗊" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l3" HPOS="333" VPOS="73" WIDTH="48" HEIGHT="279" BASELINE="356 73 358 352" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="333 73 381 73 381 352 333 352"/>
            </Shape>
            <String ID="r1l3g1" CONTENT="𣦆" HPOS="333" VPOS="73" WIDTH="46" HEIGHT="38" WC="0.832">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trải</ALTERNATIVE>
              <Glyph CONTENT="𣦆" HPOS="333" VPOS="73" WIDTH="46" HEIGHT="38" GC="0.832">
                <Variant CONTENT="𣦰" VC="0.154"/>
                <Variant CONTENT="𱱇" VC="0.013"/>
                <Variant CONTENT="駛" VC="0.0"/>
                <Variant CONTENT="𦪨" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g2" CONTENT="戈" HPOS="338" VPOS="123" WIDTH="37" HEIGHT="39" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">qua</ALTERNATIVE>
              <Glyph CONTENT="戈" HPOS="338" VPOS="123" WIDTH="37" HEIGHT="39" GC="0.999">
                <Variant CONTENT="戋" VC="0.001"/>
                <Variant CONTENT="戊" VC="0.0"/>
                <Variant CONTENT="弋" VC="0.0"/>
                <Variant CONTENT="曵" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g3" CONTENT="沒" HPOS="333" VPOS="171" WIDTH="45" HEIGHT="37" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">một</ALTERNATIVE>
              <Glyph CONTENT="沒" HPOS="333" VPOS="171" WIDTH="45" HEIGHT="37" GC="0.997">
                <Variant CONTENT="没" VC="0.003"/>
                <Variant CONTENT="浪" VC="0.0"/>
                <Variant CONTENT="波" VC="0.0"/>
                <Variant CONTENT="𱥺" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g4" CONTENT="局" HPOS="337" VPOS="218" WIDTH="42" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cuộc</ALTERNATIVE>
              <Glyph CONTENT="局" HPOS="337" VPOS="218" WIDTH="42" HEIGHT="38" GC="1.0">
                <Variant CONTENT="周" VC="0.0"/>
                <Variant CONTENT="咼" VC="0.0"/>
                <Variant CONTENT="扃" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g5" CONTENT="𣷭" HPOS="336" VPOS="266" WIDTH="43" HEIGHT="37" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">bể</ALTERNATIVE>
              <Glyph CONTENT="𣷭" HPOS="336" VPOS="266" WIDTH="43" HEIGHT="37" GC="0.999">
                <Variant CONTENT="𱦧" VC="0.0"/>
                <Variant CONTENT="𢯏" VC="0.0"/>
                <Variant CONTENT="𲙜" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l3g6" CONTENT="橷" HPOS="335" VPOS="312" WIDTH="46" HEIGHT="40" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">dâu</ALTERNATIVE>
              <Glyph CONTENT="橷" HPOS="335" VPOS="312" WIDTH="46" HEIGHT="40" GC="0.998">
                <Variant CONTENT="桃" VC="0.001"/>
                <Variant CONTENT="𣘛" VC="0.0"/>
                <Variant CONTENT="兜" VC="0.0"/>
                <Variant CONTENT="兠" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l4" HPOS="334" VPOS="431" WIDTH="46" HEIGHT="371" BASELINE="359 431 358 802" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="334 431 380 431 380 802 334 802"/>
            </Shape>
            <String ID="r1l4g1" CONTENT="仍" HPOS="338" VPOS="431" WIDTH="42" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">những</ALTERNATIVE>
              <Glyph CONTENT="仍" HPOS="338" VPOS="431" WIDTH="42" HEIGHT="36" GC="1.0">
                <Variant CONTENT="乃" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g2" CONTENT="調" HPOS="338" VPOS="479" WIDTH="42" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">điều</ALTERNATIVE>
              <Glyph CONTENT="調" HPOS="338" VPOS="479" WIDTH="42" HEIGHT="35" GC="1.0">
                <Variant CONTENT="綢" VC="0.0"/>
                <Variant CONTENT="调" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g3" CONTENT="𥉫" HPOS="337" VPOS="526" WIDTH="41" HEIGHT="34" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trông</ALTERNATIVE>
              <Glyph CONTENT="𥉫" HPOS="337" VPOS="526" WIDTH="41" HEIGHT="34" GC="0.999">
                <Variant CONTENT="𨻫" VC="0.0"/>
                <Variant CONTENT="曈" VC="0.0"/>
                <Variant CONTENT="瞳" VC="0.0"/>
                <Variant CONTENT="𪿄" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g4" CONTENT="𧡊" HPOS="337" VPOS="571" WIDTH="41" HEIGHT="42" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thấy</ALTERNATIVE>
              <Glyph CONTENT="𧡊" HPOS="337" VPOS="571" WIDTH="41" HEIGHT="42" GC="1.0"/>
            </String>
            <String ID="r1l4g5" CONTENT="麻" HPOS="337" VPOS="621" WIDTH="42" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">mà</ALTERNATIVE>
              <Glyph CONTENT="麻" HPOS="337" VPOS="621" WIDTH="42" HEIGHT="38" GC="1.0">
                <Variant CONTENT="𦓡" VC="0.0"/>
                <Variant CONTENT="痲" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g6" CONTENT="𤴬" HPOS="337" VPOS="669" WIDTH="42" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đau</ALTERNATIVE>
              <Glyph CONTENT="𤴬" HPOS="337" VPOS="669" WIDTH="42" HEIGHT="38" GC="1.0">
                <Variant CONTENT="𤴪" VC="0.0"/>
                <Variant CONTENT="飭" VC="0.0"/>
                <Variant CONTENT="𱱊" VC="0.0"/>
                <Variant CONTENT="疖" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g7" CONTENT="疸" HPOS="334" VPOS="717" WIDTH="45" HEIGHT="37" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đớn</ALTERNATIVE>
              <Glyph CONTENT="疸" HPOS="334" VPOS="717" WIDTH="45" HEIGHT="37" GC="0.999">
                <Variant CONTENT="疽" VC="0.001"/>
                <Variant CONTENT="𲱖" VC="0.0"/>
                <Variant CONTENT="恒" VC="0.0"/>
                <Variant CONTENT="痘" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l4g8" CONTENT="𢚸" HPOS="336" VPOS="763" WIDTH="43" HEIGHT="39" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">lòng</ALTERNATIVE>
              <Glyph CONTENT="𢚸" HPOS="336" VPOS="763" WIDTH="43" HEIGHT="39" GC="0.998">
                <Variant CONTENT="急" VC="0.001"/>
                <Variant CONTENT="𱞂" VC="0.0"/>
                <Variant CONTENT="弄" VC="0.0"/>
                <Variant CONTENT="悲" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l5" HPOS="267" VPOS="74" WIDTH="47" HEIGHT="278" BASELINE="292 74 290 352" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="267 74 314 74 314 352 267 352"/>
            </Shape>
            <String ID="r1l5g1" CONTENT="邏" HPOS="269" VPOS="74" WIDTH="45" HEIGHT="39" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">lạ</ALTERNATIVE>
              <Glyph CONTENT="邏" HPOS="269" VPOS="74" WIDTH="45" HEIGHT="39" GC="0.999">
                <Variant CONTENT="遲" VC="0.0"/>
                <Variant CONTENT="運" VC="0.0"/>
                <Variant CONTENT="過" VC="0.0"/>
                <Variant CONTENT="暹" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g2" CONTENT="之" HPOS="267" VPOS="127" WIDTH="46" HEIGHT="32" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">gì</ALTERNATIVE>
              <Glyph CONTENT="之" HPOS="267" VPOS="127" WIDTH="46" HEIGHT="32" GC="0.999">
                <Variant CONTENT="嗞" VC="0.001"/>
                <Variant CONTENT="支" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g3" CONTENT="彼" HPOS="270" VPOS="171" WIDTH="44" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">bỉ</ALTERNATIVE>
              <Glyph CONTENT="彼" HPOS="270" VPOS="171" WIDTH="44" HEIGHT="36" GC="1.0">
                <Variant CONTENT="𣷭" VC="0.0"/>
                <Variant CONTENT="被" VC="0.0"/>
                <Variant CONTENT="佊" VC="0.0"/>
                <Variant CONTENT="波" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g4" CONTENT="嗇" HPOS="270" VPOS="216" WIDTH="43" HEIGHT="41" WC="0.982">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">sắc</ALTERNATIVE>
              <Glyph CONTENT="嗇" HPOS="270" VPOS="216" WIDTH="43" HEIGHT="41" GC="0.982">
                <Variant CONTENT="啬" VC="0.017"/>
                <Variant CONTENT="壽" VC="0.0"/>
                <Variant CONTENT="𬰠" VC="0.0"/>
                <Variant CONTENT="䘮" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g5" CONTENT="斯" HPOS="270" VPOS="265" WIDTH="44" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tư</ALTERNATIVE>
              <Glyph CONTENT="斯" HPOS="270" VPOS="265" WIDTH="44" HEIGHT="38" GC="1.0">
                <Variant CONTENT="期" VC="0.0"/>
                <Variant CONTENT="欺" VC="0.0"/>
                <Variant CONTENT="𧵆" VC="0.0"/>
                <Variant CONTENT="勘" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l5g6" CONTENT="豐" HPOS="271" VPOS="313" WIDTH="39" HEIGHT="39" WC="0.984">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">phong</ALTERNATIVE>
              <Glyph CONTENT="豐" HPOS="271" VPOS="313" WIDTH="39" HEIGHT="39" GC="0.984">
                <Variant CONTENT="豊" VC="0.016"/>
                <Variant CONTENT="豈" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l6" HPOS="266" VPOS="429" WIDTH="48" HEIGHT="373" BASELINE="292 429 290 802" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="266 429 314 429 314 802 266 802"/>
            </Shape>
            <String ID="r1l6g1" CONTENT="𡗶" HPOS="269" VPOS="429" WIDTH="45" HEIGHT="37" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trời</ALTERNATIVE>
              <Glyph CONTENT="𡗶" HPOS="269" VPOS="429" WIDTH="45" HEIGHT="37" GC="1.0"/>
            </String>
            <String ID="r1l6g2" CONTENT="撑" HPOS="272" VPOS="475" WIDTH="42" HEIGHT="39" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">xanh</ALTERNATIVE>
              <Glyph CONTENT="撑" HPOS="272" VPOS="475" WIDTH="42" HEIGHT="39" GC="0.997">
                <Variant CONTENT="𣛟" VC="0.001"/>
                <Variant CONTENT="撐" VC="0.001"/>
                <Variant CONTENT="掌" VC="0.0"/>
                <Variant CONTENT="摶" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g3" CONTENT="涓" HPOS="273" VPOS="526" WIDTH="37" HEIGHT="37" WC="0.982">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">quen</ALTERNATIVE>
              <Glyph CONTENT="涓" HPOS="273" VPOS="526" WIDTH="37" HEIGHT="37" GC="0.982">
                <Variant CONTENT="渴" VC="0.006"/>
                <Variant CONTENT="洞" VC="0.005"/>
                <Variant CONTENT="悁" VC="0.002"/>
                <Variant CONTENT="渭" VC="0.002"/>
              </Glyph>
            </String>
            <String ID="r1l6g4" CONTENT="退" HPOS="269" VPOS="573" WIDTH="44" HEIGHT="36" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thói</ALTERNATIVE>
              <Glyph CONTENT="退" HPOS="269" VPOS="573" WIDTH="44" HEIGHT="36" GC="1.0">
                <Variant CONTENT="遐" VC="0.0"/>
                <Variant CONTENT="還" VC="0.0"/>
                <Variant CONTENT="𠺙" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g5" CONTENT="𦟐" HPOS="269" VPOS="622" WIDTH="44" HEIGHT="35" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">má</ALTERNATIVE>
              <Glyph CONTENT="𦟐" HPOS="269" VPOS="622" WIDTH="44" HEIGHT="35" GC="0.999">
                <Variant CONTENT="𦟖" VC="0.001"/>
                <Variant CONTENT="𦠽" VC="0.0"/>
                <Variant CONTENT="𦢷" VC="0.0"/>
                <Variant CONTENT="鴈" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g6" CONTENT="紅" HPOS="269" VPOS="672" WIDTH="44" HEIGHT="31" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">hồng</ALTERNATIVE>
              <Glyph CONTENT="紅" HPOS="269" VPOS="672" WIDTH="44" HEIGHT="31" GC="0.999">
                <Variant CONTENT="红" VC="0.001"/>
                <Variant CONTENT="江" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g7" CONTENT="打" HPOS="270" VPOS="720" WIDTH="44" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đánh</ALTERNATIVE>
              <Glyph CONTENT="打" HPOS="270" VPOS="720" WIDTH="44" HEIGHT="35" GC="1.0">
                <Variant CONTENT="仃" VC="0.0"/>
                <Variant CONTENT="汀" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l6g8" CONTENT="慳" HPOS="266" VPOS="765" WIDTH="48" HEIGHT="37" WC="0.979">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">ghen</ALTERNATIVE>
              <Glyph CONTENT="慳" HPOS="266" VPOS="765" WIDTH="48" HEIGHT="37" GC="0.979">
                <Variant CONTENT="悭" VC="0.02"/>
                <Variant CONTENT="摼" VC="0.0"/>
                <Variant CONTENT="𠼤" VC="0.0"/>
                <Variant CONTENT="鏗" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l7" HPOS="202" VPOS="74" WIDTH="46" HEIGHT="273" BASELINE="226 74 224 347" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="202 74 248 74 248 347 202 347"/>
            </Shape>
            <String ID="r1l7g1" CONTENT="稿" HPOS="203" VPOS="74" WIDTH="45" HEIGHT="39" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cảo</ALTERNATIVE>
              <Glyph CONTENT="稿" HPOS="203" VPOS="74" WIDTH="45" HEIGHT="39" GC="0.998">
                <Variant CONTENT="𢲤" VC="0.001"/>
                <Variant CONTENT="𬖰" VC="0.0"/>
                <Variant CONTENT="秋" VC="0.0"/>
                <Variant CONTENT="稱" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g2" CONTENT="𦹳" HPOS="205" VPOS="119" WIDTH="38" HEIGHT="41" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">thơm</ALTERNATIVE>
              <Glyph CONTENT="𦹳" HPOS="205" VPOS="119" WIDTH="38" HEIGHT="41" GC="0.997">
                <Variant CONTENT="資" VC="0.001"/>
                <Variant CONTENT="蕡" VC="0.001"/>
                <Variant CONTENT="黃" VC="0.0"/>
                <Variant CONTENT="𦹺" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g3" CONTENT="吝" HPOS="204" VPOS="170" WIDTH="41" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">lần</ALTERNATIVE>
              <Glyph CONTENT="吝" HPOS="204" VPOS="170" WIDTH="41" HEIGHT="39" GC="1.0">
                <Variant CONTENT="各" VC="0.0"/>
                <Variant CONTENT="客" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g4" CONTENT="𢷣" HPOS="202" VPOS="218" WIDTH="45" HEIGHT="38" WC="0.987">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">giở</ALTERNATIVE>
              <Glyph CONTENT="𢷣" HPOS="202" VPOS="218" WIDTH="45" HEIGHT="38" GC="0.987">
                <Variant CONTENT="𢷲" VC="0.005"/>
                <Variant CONTENT="𢸾" VC="0.004"/>
                <Variant CONTENT="撰" VC="0.001"/>
                <Variant CONTENT="撫" VC="0.001"/>
              </Glyph>
            </String>
            <String ID="r1l7g5" CONTENT="𠓀" HPOS="202" VPOS="267" WIDTH="44" HEIGHT="36" WC="0.998">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">trước</ALTERNATIVE>
              <Glyph CONTENT="𠓀" HPOS="202" VPOS="267" WIDTH="44" HEIGHT="36" GC="0.998">
                <Variant CONTENT="𠸜" VC="0.001"/>
                <Variant CONTENT="𠒒" VC="0.0"/>
                <Variant CONTENT="𫤠" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l7g6" CONTENT="畑" HPOS="204" VPOS="315" WIDTH="41" HEIGHT="32" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">đèn</ALTERNATIVE>
              <Glyph CONTENT="畑" HPOS="204" VPOS="315" WIDTH="41" HEIGHT="32" GC="0.999">
                <Variant CONTENT="𱪳" VC="0.001"/>
                <Variant CONTENT="𡊰" VC="0.0"/>
                <Variant CONTENT="細" VC="0.0"/>
                <Variant CONTENT="鈿" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l8" HPOS="202" VPOS="431" WIDTH="46" HEIGHT="370" BASELINE="225 431 228 801" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="202 431 248 431 248 801 202 801"/>
            </Shape>
            <String ID="r1l8g1" CONTENT="風" HPOS="203" VPOS="431" WIDTH="44" HEIGHT="33" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">phong</ALTERNATIVE>
              <Glyph CONTENT="風" HPOS="203" VPOS="431" WIDTH="44" HEIGHT="33" GC="1.0"/>
            </String>
            <String ID="r1l8g2" CONTENT="情" HPOS="205" VPOS="476" WIDTH="41" HEIGHT="40" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tình</ALTERNATIVE>
              <Glyph CONTENT="情" HPOS="205" VPOS="476" WIDTH="41" HEIGHT="40" GC="1.0">
                <Variant CONTENT="清" VC="0.0"/>
                <Variant CONTENT="惰" VC="0.0"/>
                <Variant CONTENT="晴" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g3" CONTENT="古" HPOS="206" VPOS="525" WIDTH="39" HEIGHT="36" WC="0.997">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">cổ</ALTERNATIVE>
              <Glyph CONTENT="古" HPOS="206" VPOS="525" WIDTH="39" HEIGHT="36" GC="0.997">
                <Variant CONTENT="舌" VC="0.002"/>
                <Variant CONTENT="󰡏" VC="0.001"/>
                <Variant CONTENT="吉" VC="0.0"/>
                <Variant CONTENT="占" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g4" CONTENT="錄" HPOS="202" VPOS="573" WIDTH="45" HEIGHT="38" WC="0.971">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">lục</ALTERNATIVE>
              <Glyph CONTENT="錄" HPOS="202" VPOS="573" WIDTH="45" HEIGHT="38" GC="0.971">
                <Variant CONTENT="録" VC="0.026"/>
                <Variant CONTENT="綠" VC="0.003"/>
                <Variant CONTENT="鋒" VC="0.0"/>
                <Variant CONTENT="籙" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g5" CONTENT="群" HPOS="202" VPOS="622" WIDTH="46" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">còn</ALTERNATIVE>
              <Glyph CONTENT="群" HPOS="202" VPOS="622" WIDTH="46" HEIGHT="35" GC="1.0"/>
            </String>
            <String ID="r1l8g6" CONTENT="傳" HPOS="204" VPOS="667" WIDTH="43" HEIGHT="41" WC="0.981">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">truyền</ALTERNATIVE>
              <Glyph CONTENT="傳" HPOS="204" VPOS="667" WIDTH="43" HEIGHT="41" GC="0.981">
                <Variant CONTENT="傅" VC="0.018"/>
                <Variant CONTENT="𫝊" VC="0.0"/>
                <Variant CONTENT="轉" VC="0.0"/>
                <Variant CONTENT="博" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g7" CONTENT="史" HPOS="205" VPOS="717" WIDTH="39" HEIGHT="40" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">sử</ALTERNATIVE>
              <Glyph CONTENT="史" HPOS="205" VPOS="717" WIDTH="39" HEIGHT="40" GC="1.0">
                <Variant CONTENT="吏" VC="0.0"/>
                <Variant CONTENT="央" VC="0.0"/>
                <Variant CONTENT="中" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l8g8" CONTENT="撑" HPOS="207" VPOS="763" WIDTH="41" HEIGHT="38" WC="0.994">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">xanh</ALTERNATIVE>
              <Glyph CONTENT="撑" HPOS="207" VPOS="763" WIDTH="41" HEIGHT="38" GC="0.994">
                <Variant CONTENT="撐" VC="0.004"/>
                <Variant CONTENT="𣛟" VC="0.001"/>
                <Variant CONTENT="摶" VC="0.0"/>
                <Variant CONTENT="掌" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l9" HPOS="134" VPOS="74" WIDTH="47" HEIGHT="277" BASELINE="156 74 159 351" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="134 74 181 74 181 351 134 351"/>
            </Shape>
            <String ID="r1l9g1" CONTENT="浪" HPOS="134" VPOS="74" WIDTH="45" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">rằng</ALTERNATIVE>
              <Glyph CONTENT="浪" HPOS="134" VPOS="74" WIDTH="45" HEIGHT="38" GC="1.0">
                <Variant CONTENT="哴" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g2" CONTENT="𢆥" HPOS="136" VPOS="120" WIDTH="45" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">năm</ALTERNATIVE>
              <Glyph CONTENT="𢆥" HPOS="136" VPOS="120" WIDTH="45" HEIGHT="39" GC="1.0">
                <Variant CONTENT="𦣰" VC="0.0"/>
                <Variant CONTENT="𫻽" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g3" CONTENT="嘉" HPOS="138" VPOS="168" WIDTH="41" HEIGHT="42" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">gia</ALTERNATIVE>
              <Glyph CONTENT="嘉" HPOS="138" VPOS="168" WIDTH="41" HEIGHT="42" GC="1.0">
                <Variant CONTENT="慕" VC="0.0"/>
                <Variant CONTENT="喜" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g4" CONTENT="靖" HPOS="137" VPOS="218" WIDTH="43" HEIGHT="40" WC="0.994">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">tĩnh</ALTERNATIVE>
              <Glyph CONTENT="靖" HPOS="137" VPOS="218" WIDTH="43" HEIGHT="40" GC="0.994">
                <Variant CONTENT="蜻" VC="0.005"/>
                <Variant CONTENT="清" VC="0.0"/>
                <Variant CONTENT="晴" VC="0.0"/>
                <Variant CONTENT="請" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g5" CONTENT="朝" HPOS="139" VPOS="265" WIDTH="40" HEIGHT="39" WC="0.999">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">triều</ALTERNATIVE>
              <Glyph CONTENT="朝" HPOS="139" VPOS="265" WIDTH="40" HEIGHT="39" GC="0.999">
                <Variant CONTENT="潮" VC="0.0"/>
                <Variant CONTENT="嘲" VC="0.0"/>
                <Variant CONTENT="輔" VC="0.0"/>
                <Variant CONTENT="朔" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l9g6" CONTENT="明" HPOS="140" VPOS="316" WIDTH="38" HEIGHT="35" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">minh</ALTERNATIVE>
              <Glyph CONTENT="明" HPOS="140" VPOS="316" WIDTH="38" HEIGHT="35" GC="1.0">
                <Variant CONTENT="朋" VC="0.0"/>
                <Variant CONTENT="眀" VC="0.0"/>
                <Variant CONTENT="𣇜" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
          <TextLine ID="r1l10" HPOS="136" VPOS="428" WIDTH="45" HEIGHT="374" BASELINE="159 428 159 802" BASEDIRECTION="ttb" LANG="vi-Hani">
            <Shape>
              <Polygon POINTS="136 428 181 428 181 802 136 802"/>
            </Shape>
            <String ID="r1l10g1" CONTENT="𦊚" HPOS="138" VPOS="428" WIDTH="42" HEIGHT="40" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">bốn</ALTERNATIVE>
              <Glyph CONTENT="𦊚" HPOS="138" VPOS="428" WIDTH="42" HEIGHT="40" GC="1.0"/>
            </String>
            <String ID="r1l10g2" CONTENT="方" HPOS="137" VPOS="476" WIDTH="43" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">phương</ALTERNATIVE>
              <Glyph CONTENT="方" HPOS="137" VPOS="476" WIDTH="43" HEIGHT="38" GC="1.0">
                <Variant CONTENT="才" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l10g3" CONTENT="滂" HPOS="137" VPOS="527" WIDTH="44" HEIGHT="36" WC="0.996">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">phẳng</ALTERNATIVE>
              <Glyph CONTENT="滂" HPOS="137" VPOS="527" WIDTH="44" HEIGHT="36" GC="0.996">
                <Variant CONTENT="傍" VC="0.001"/>
                <Variant CONTENT="徬" VC="0.001"/>
                <Variant CONTENT="榜" VC="0.001"/>
                <Variant CONTENT="谤" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l10g4" CONTENT="𣼽" HPOS="136" VPOS="574" WIDTH="45" HEIGHT="36" WC="0.993">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">lặng</ALTERNATIVE>
              <Glyph CONTENT="𣼽" HPOS="136" VPOS="574" WIDTH="45" HEIGHT="36" GC="0.993">
                <Variant CONTENT="潮" VC="0.003"/>
                <Variant CONTENT="𱧧" VC="0.002"/>
                <Variant CONTENT="湖" VC="0.001"/>
                <Variant CONTENT="𤎜" VC="0.001"/>
              </Glyph>
            </String>
            <String ID="r1l10g5" CONTENT="𠄩" HPOS="136" VPOS="622" WIDTH="45" HEIGHT="33" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">hai</ALTERNATIVE>
              <Glyph CONTENT="𠄩" HPOS="136" VPOS="622" WIDTH="45" HEIGHT="33" GC="1.0"/>
            </String>
            <String ID="r1l10g6" CONTENT="京" HPOS="139" VPOS="669" WIDTH="40" HEIGHT="38" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">kinh</ALTERNATIVE>
              <Glyph CONTENT="京" HPOS="139" VPOS="669" WIDTH="40" HEIGHT="38" GC="1.0">
                <Variant CONTENT="涼" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l10g7" CONTENT="凭" HPOS="138" VPOS="716" WIDTH="41" HEIGHT="37" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">vững</ALTERNATIVE>
              <Glyph CONTENT="凭" HPOS="138" VPOS="716" WIDTH="41" HEIGHT="37" GC="1.0">
                <Variant CONTENT="兜" VC="0.0"/>
              </Glyph>
            </String>
            <String ID="r1l10g8" CONTENT="鐄" HPOS="137" VPOS="763" WIDTH="44" HEIGHT="39" WC="1.0">
              <ALTERNATIVE PURPOSE="transliteration:vi-Latn">vàng</ALTERNATIVE>
              <Glyph CONTENT="鐄" HPOS="137" VPOS="763" WIDTH="44" HEIGHT="39" GC="1.0">
                <Variant CONTENT="䌙" VC="0.0"/>
                <Variant CONTENT="横" VC="0.0"/>
                <Variant CONTENT="錯" VC="0.0"/>
                <Variant CONTENT="𨱑" VC="0.0"/>
              </Glyph>
            </String>
          </TextLine>
        </TextBlock>
      </PrintSpace>
    </Page>
  </Layout>
</alto>
