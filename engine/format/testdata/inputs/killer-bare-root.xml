<killer><grid>1..3..64.3..4.65..4..7..9..79.8..1.48..1..2..6..27.8..9.76..3..5..9..71.2..5.74..</grid><cage sum="13"><cell row="1" col="1"/><cell row="1" col="2"/><cell row="2" col="1"/><cell row="2" col="2"/></cage>
<cage sum="14"><cell row="1" col="3"/><cell row="2" col="3"/></cage>
<cage sum="14"><cell row="1" col="4"/><cell row="2" col="4"/><cell row="3" col="4"/></cage>
<cage sum="15"><cell row="1" col="5"/><cell row="2" col="5"/><cell row="3" col="5"/></cage>
<cage sum="14"><cell row="1" col="6"/><cell row="1" col="7"/></cage>
<cage sum="6"><cell row="1" col="8"/><cell row="2" col="8"/></cage>
<cage sum="16"><cell row="1" col="9"/><cell row="2" col="9"/><cell row="3" col="9"/></cage>
<cage sum="11"><cell row="2" col="6"/><cell row="2" col="7"/></cage>
<cage sum="10"><cell row="3" col="1"/><cell row="3" col="2"/></cage>
<cage sum="10"><cell row="3" col="3"/><cell row="4" col="3"/></cage>
<cage sum="16"><cell row="3" col="6"/><cell row="3" col="7"/><cell row="4" col="6"/></cage>
<cage sum="9"><cell row="3" col="8"/><cell row="4" col="8"/></cage>
<cage sum="21"><cell row="4" col="1"/><cell row="4" col="2"/><cell row="5" col="2"/></cage>
<cage sum="9"><cell row="4" col="4"/><cell row="5" col="4"/></cage>
<cage sum="16"><cell row="4" col="5"/><cell row="5" col="5"/><cell row="6" col="5"/></cage>
<cage sum="3"><cell row="4" col="7"/><cell row="5" col="7"/></cage>
<cage sum="7"><cell row="4" col="9"/><cell row="5" col="9"/></cage>
<cage sum="14"><cell row="5" col="1"/><cell row="6" col="1"/></cage>
<cage sum="5"><cell row="5" col="3"/><cell row="6" col="3"/></cage>
<cage sum="13"><cell row="5" col="6"/><cell row="6" col="6"/></cage>
<cage sum="21"><cell row="5" col="8"/><cell row="6" col="8"/><cell row="6" col="9"/></cage>
<cage sum="7"><cell row="6" col="2"/><cell row="7" col="2"/></cage>
<cage sum="15"><cell row="6" col="4"/><cell row="7" col="3"/><cell row="7" col="4"/></cage>
<cage sum="11"><cell row="6" col="7"/><cell row="7" col="7"/></cage>
<cage sum="16"><cell row="7" col="1"/><cell row="8" col="1"/><cell row="9" col="1"/></cage>
<cage sum="14"><cell row="7" col="5"/><cell row="8" col="5"/><cell row="9" col="5"/></cage>
<cage sum="11"><cell row="7" col="6"/><cell row="8" col="6"/><cell row="9" col="6"/></cage>
<cage sum="13"><cell row="7" col="8"/><cell row="7" col="9"/></cage>
<cage sum="9"><cell row="8" col="2"/><cell row="9" col="2"/></cage>
<cage sum="15"><cell row="8" col="3"/><cell row="8" col="4"/></cage>
<cage sum="11"><cell row="8" col="7"/><cell row="9" col="7"/></cage>
<cage sum="18"><cell row="8" col="8"/><cell row="8" col="9"/><cell row="9" col="8"/><cell row="9" col="9"/></cage>
<cage sum="8"><cell row="9" col="3"/><cell row="9" col="4"/></cage>
</killer>