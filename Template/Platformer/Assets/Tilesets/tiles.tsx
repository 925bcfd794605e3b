<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="../Art/tiles.png" width="128" height="96" />
 <tile id="16">
  <properties>
   <property name="slopeLeft" type="int" value="0" />
   <property name="slopeRight" type="int" value="16" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="slopeLeft" type="int" value="16" />
   <property name="slopeRight" type="int" value="0" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="slopeLeft" type="int" value="0" />
   <property name="slopeRight" type="int" value="8" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="slopeLeft" type="int" value="8" />
   <property name="slopeRight" type="int" value="16" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="slopeLeft" type="int" value="16" />
   <property name="slopeRight" type="int" value="8" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="slopeLeft" type="int" value="8" />
   <property name="slopeRight" type="int" value="0" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="oneWay" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="oneWay" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="oneWay" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="200" />
   <frame tileid="33" duration="200" />
   <frame tileid="34" duration="200" />
   <frame tileid="35" duration="200" />
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="120" />
   <frame tileid="37" duration="120" />
   <frame tileid="38" duration="120" />
   <frame tileid="39" duration="120" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="42" duration="120" />
   <frame tileid="43" duration="120" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="edge" tile="-1">
   <wangcolor name="Earth" color="#5cbc50" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="6" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="13" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
