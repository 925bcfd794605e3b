<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="gem" tilewidth="13" tileheight="16" tilecount="6" columns="6">
 <image source="../Art/gem.png" width="78" height="16" />
 <tile id="0" type="Gem" />
</tileset>
