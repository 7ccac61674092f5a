<?xml version="1.0" encoding="UTF-8"?>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault><w:rPr>
      <w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:eastAsia="Nomread Mincho" w:cs="Times New Roman"/>
      <w:sz w:val="24"/><w:lang w:val="vi-VN" w:eastAsia="zh-TW"/>
    </w:rPr></w:rPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>
  <w:style w:type="character" w:default="1" w:styleId="DefaultParagraphFont"><w:name w:val="Default Paragraph Font"/></w:style>
  <w:style w:type="table" w:default="1" w:styleId="TableNormal">
    <w:name w:val="Normal Table"/>
    <w:tblPr><w:tblCellMar><w:left w:w="40" w:type="dxa"/><w:right w:w="40" w:type="dxa"/></w:tblCellMar></w:tblPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Title">
    <w:name w:val="Title"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:after="360"/><w:jc w:val="center"/></w:pPr><w:rPr><w:sz w:val="40"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading1">
    <w:name w:val="heading 1"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:pageBreakBefore/><w:spacing w:after="200"/><w:outlineLvl w:val="0"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="30"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="QuocNgu">
    <w:name w:val="Quốc ngữ"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:after="40" w:line="380" w:lineRule="atLeast"/><w:ind w:left="140"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="HanNom">
    <w:name w:val="Hán-Nôm"/><w:basedOn w:val="QuocNgu"/>
    <w:rPr><w:rFonts w:ascii="Nomread Mincho" w:hAnsi="Nomread Mincho" w:hint="eastAsia"/><w:sz w:val="30"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Number">
    <w:name w:val="Verse Number"/><w:basedOn w:val="QuocNgu"/>
    <w:pPr><w:ind w:left="0"/><w:jc w:val="right"/></w:pPr><w:rPr><w:color w:val="595959"/><w:sz w:val="18"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Variant">
    <w:name w:val="Variant"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:after="30"/></w:pPr><w:rPr><w:sz w:val="20"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Joint">
    <w:name w:val="Table Joint"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:line="20" w:lineRule="exact"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="FootnoteText">
    <w:name w:val="footnote text"/><w:basedOn w:val="Normal"/><w:rPr><w:sz w:val="20"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:styleId="FootnoteReference">
    <w:name w:val="footnote reference"/>
    <w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman"/><w:vertAlign w:val="superscript"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="Doubtful">
    <w:name w:val="Doubtful"/><w:rPr><w:color w:val="A31515"/><w:u w:val="dotted"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="Folio">
    <w:name w:val="Folio"/>
    <w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman"/><w:b/><w:sz w:val="18"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="Pictured">
    <w:name w:val="Pictured Character"/><w:rPr><w:vanish/></w:rPr>
  </w:style>
</w:styles>
