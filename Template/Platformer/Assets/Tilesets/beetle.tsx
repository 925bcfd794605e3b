<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="beetle" tilewidth="32" tileheight="24" tilecount="12" columns="6">
 <image source="../Art/beetle.png" width="192" height="48" />
 <tile id="0" type="Beetle" />
</tileset>
