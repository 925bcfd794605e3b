<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="64" tileheight="80" tilecount="2" columns="2">
 <image source="../Art/trees.png" width="128" height="80" />
</tileset>
