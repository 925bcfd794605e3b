<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hero" tilewidth="64" tileheight="44" tilecount="36" columns="6">
 <image source="../Art/hero.png" width="384" height="264" />
 <tile id="0" type="Hero" />
 <tile id="1">
  <animation>
   <frame tileid="0" duration="170" />
   <frame tileid="1" duration="170" />
   <frame tileid="2" duration="170" />
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
  </animation>
 </tile>
</tileset>
