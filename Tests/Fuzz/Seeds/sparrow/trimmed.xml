<?xml version="1.0" encoding="utf-8"?>
<TextureAtlas imagePath="atlas.png">
  <!-- Two symbols, with four digits after each name. -->
  <SubTexture name="hit10000" x="4" y="4" width="24" height="20" pivotX="12.5" pivotY="24" frameX="-2" frameY="-4" frameWidth="28" frameHeight="24"/>
  <SubTexture name="hit10001" x="36" y="4" width="20" height="24" rotated="true" flipX="false"/>
  <SubTexture name="rest &amp; wait0000" x="0" y="0" width="0" height="0" frameWidth="8" frameHeight="8"/>
</TextureAtlas>
