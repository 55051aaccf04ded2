<?xml version="1.0"?>
<puzzleset>
<puzzle type="grid" defaultcolor="black">
<title>Small</title>
<color name="white" char=".">ffffff</color>
<color name="black" char="#">000000</color>
<clues type="columns">
<line><count>2</count></line>
<line><count>4</count></line>
<line><count>4</count></line>
<line><count>4</count></line>
<line><count>2</count></line>
</clues>
<clues type="rows">
<line><count>1</count><count>1</count></line>
<line><count>5</count></line>
<line><count>5</count></line>
<line><count>3</count></line>
<line><count>1</count></line>
</clues>
</puzzle>
</puzzleset>
