<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Examples</name>
    <message>
        <source>Classic HPC cluster</source>
        <translation>Klassischer HPC-Cluster</translation>
    </message>
    <message>
        <source>Laboratory on one switch</source>
        <translation>Labor an einem Switch</translation>
    </message>
    <message>
        <source>DGX H100 SuperPOD</source>
        <translation>DGX H100 SuperPOD</translation>
    </message>
    <message>
        <source>DGX B300 SuperPOD</source>
        <translation>DGX B300 SuperPOD</translation>
    </message>
    <message>
        <source>DGX B300 on two Ethernet planes</source>
        <translation>DGX B300 auf zwei Ethernet-Planes</translation>
    </message>
    <message>
        <source>GB200 NVL72, growing from 16 racks to 32</source>
        <translation>GB200 NVL72, Ausbau von 16 auf 32 Racks</translation>
    </message>
    <message>
        <source>400GbE cloud at 3:1</source>
        <translation>400GbE-Cloud mit 3:1</translation>
    </message>
    <message>
        <source>Directors as spines</source>
        <translation>Directors als Spines</translation>
    </message>
    <message>
        <source>Three-tier fat-tree</source>
        <translation>Fat-Tree mit drei Ebenen</translation>
    </message>
    <message>
        <source>Dragonfly in Open Rack Wide</source>
        <translation>Dragonfly in Open Rack Wide</translation>
    </message>
    <message>
        <source>3D torus on HDR</source>
        <translation>3D-Torus mit HDR</translation>
    </message>
    <message>
        <source>Slingshot-style dragonfly, after Frontier</source>
        <translation>Dragonfly im Slingshot-Stil, nach Frontier</translation>
    </message>
    <message>
        <source>Published comparison: Clos of ten pods</source>
        <translation>Veröffentlichter Vergleich: Clos mit zehn Pods</translation>
    </message>
    <message>
        <source>Published comparison: dragonfly+ of ten groups</source>
        <translation>Veröffentlichter Vergleich: Dragonfly+ mit zehn Gruppen</translation>
    </message>
    <message>
        <source>Dragonfly+ in three halls, with circuit switches</source>
        <translation>Dragonfly+ in drei Hallen, mit Circuit-Switches</translation>
    </message>
    <message>
        <source>HyperX of 12 × 8</source>
        <translation>HyperX mit 12 × 8</translation>
    </message>
    <message>
        <source>Folded Benes network</source>
        <translation>Gefaltetes Benes-Netz</translation>
    </message>
    <message>
        <source>Three options for 512 GPUs</source>
        <translation>Drei Optionen für 512 GPUs</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>untere Schranke</translation>
    </message>
    <message>
        <source>upper estimate</source>
        <translation>obere Schätzung</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Ring all-reduce</source>
        <translation>Ring-All-Reduce</translation>
    </message>
    <message>
        <source>Tree all-reduce</source>
        <translation>Baum-All-Reduce</translation>
    </message>
    <message>
        <source>Hierarchical all-reduce</source>
        <translation>Hierarchisches All-Reduce</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
    <message>
        <source>A job of %1 nodes does not fit: the group %2 has %3.</source>
        <translation>Ein Job mit %1 Knoten passt nicht: Die Gruppe %2 hat %3.</translation>
    </message>
    <message>
        <source>%1 %2 cannot fail: the fabric has %3 that work.</source>
        <translation>%1 %2 können nicht ausfallen: Die Fabric hat %3 in Betrieb.</translation>
    </message>
    <message>
        <source>links between switches</source>
        <translation>Links zwischen Switches</translation>
    </message>
    <message>
        <source>spines and cores</source>
        <translation>Spines und Cores</translation>
    </message>
    <message>
        <source>leaves or routers</source>
        <translation>Leafs oder Router</translation>
    </message>
    <message>
        <source>Store and forward</source>
        <translation>Store-and-Forward</translation>
    </message>
    <message>
        <source>Cut-through</source>
        <translation>Cut-Through</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>Wormhole</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>Dimension order</source>
        <translation>Dimensionsordnung</translation>
    </message>
    <message>
        <source>Traffic crosses a grid one dimension after another.</source>
        <translation>Der Verkehr durchquert ein Gitter Dimension für Dimension.</translation>
    </message>
    <message>
        <source>ECMP, hashed</source>
        <translation>ECMP, per Hash</translation>
    </message>
    <message>
        <source>Each flow is hashed onto one shortest path, so flows can collide.</source>
        <translation>Jeder Flow wird per Hash einem kürzesten Pfad zugeteilt, daher können Flows kollidieren.</translation>
    </message>
    <message>
        <source>Valiant</source>
        <translation>Valiant</translation>
    </message>
    <message>
        <source>All traffic goes by way of a random switch. That halves the best case and lifts the worst.</source>
        <translation>Aller Verkehr läuft über einen zufälligen Switch. Das halbiert den besten Fall und verbessert den schlechtesten.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Traffic moves off the busiest links, taking detours where they help.</source>
        <translation>Der Verkehr weicht den am stärksten belasteten Links aus und nimmt Umwege, wo sie helfen.</translation>
    </message>
    <message>
        <source>The routing &quot;dor&quot; needs the dimensions of a grid, and the fabric %1 is a %2. Use minimal, ecmp, valiant or adaptive.</source>
        <translation>Das Routing „dor“ braucht die Dimensionen eines Gitters, die Fabric %1 ist aber vom Typ %2. Verwenden Sie minimal, ecmp, valiant oder adaptive.</translation>
    </message>
    <message>
        <source>%1 flows a host are out of range. A fabric of this size takes from 1 to %2.</source>
        <translation>%1 Flows je Host liegen außerhalb des Bereichs. Eine Fabric dieser Größe erlaubt 1 bis %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leafs</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Routers</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Groups, to global links</source>
        <translation>Gruppen, zu globalen Links</translation>
    </message>
    <message>
        <source>One half, to the other</source>
        <translation>Eine Hälfte, zur anderen</translation>
    </message>
    <message>
        <source>The bisection</source>
        <translation>Die Bisektion</translation>
    </message>
    <message>
        <source>Strictly non-blocking</source>
        <translation>Strikt blockierungsfrei</translation>
    </message>
    <message>
        <source>Any free endpoint can reach any other at full rate, whatever paths are in use.</source>
        <translation>Jeder freie Endpunkt erreicht jeden anderen mit voller Rate, gleich welche Pfade belegt sind.</translation>
    </message>
    <message>
        <source>Rearrangeably non-blocking</source>
        <translation>Blockierungsfrei durch Umordnen</translation>
    </message>
    <message>
        <source>Any pairing can run at full rate, but only if routing spreads the flows well.</source>
        <translation>Jede Paarung kann mit voller Rate laufen, aber nur, wenn das Routing die Flows gut verteilt.</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Blockierend</translation>
    </message>
    <message>
        <source>Some pairings cannot run at full rate, whatever the routing.</source>
        <translation>Manche Paarungen erreichen mit keinem Routing die volle Rate.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Every endpoint sends evenly to all, as in all-to-all.</source>
        <translation>Jeder Endpunkt sendet gleichmäßig an alle, wie bei All-to-All.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transposition</translation>
    </message>
    <message>
        <source>The endpoints form a square, and (x, y) sends to (y, x).</source>
        <translation>Die Endpunkte bilden ein Quadrat, und (x, y) sendet an (y, x).</translation>
    </message>
    <message>
        <source>Complement</source>
        <translation>Komplement</translation>
    </message>
    <message>
        <source>The first endpoint sends to the last, and so on, so all traffic crosses the middle.</source>
        <translation>Der erste Endpunkt sendet an den letzten und so weiter, sodass aller Verkehr die Mitte kreuzt.</translation>
    </message>
    <message>
        <source>Bit reverse</source>
        <translation>Bitumkehr</translation>
    </message>
    <message>
        <source>Each sends to the endpoint whose number is its own bits backwards, as in an FFT.</source>
        <translation>Jeder sendet an den Endpunkt, dessen Nummer die eigene mit umgekehrter Bitfolge ist, wie bei einer FFT.</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>Each sends almost halfway round, in every dimension of a grid.</source>
        <translation>Jeder sendet fast halb um den Ring, in jeder Dimension eines Gitters.</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>Nachbar</translation>
    </message>
    <message>
        <source>Each sends to the next, in every dimension of a grid.</source>
        <translation>Jeder sendet an den nächsten, in jeder Dimension eines Gitters.</translation>
    </message>
    <message>
        <source>Group shift</source>
        <translation>Gruppenversatz</translation>
    </message>
    <message>
        <source>Each group, pod or else switch sends evenly to the next, as much as that can take.</source>
        <translation>Jede Gruppe, jeder Pod oder sonst jeder Switch sendet gleichmäßig an den Nachfolger, so viel dieser aufnehmen kann.</translation>
    </message>
    <message>
        <source>Hot spot</source>
        <translation>Hotspot</translation>
    </message>
    <message>
        <source>A tenth of all traffic goes to the first endpoint, and the rest is uniform.</source>
        <translation>Ein Zehntel des Verkehrs geht an den ersten Endpunkt, der Rest ist gleichverteilt.</translation>
    </message>
    <message>
        <source>Random permutation</source>
        <translation>Zufallspermutation</translation>
    </message>
    <message>
        <source>Each sends to one other, drawn at random.</source>
        <translation>Jeder sendet an einen zufällig gewählten anderen.</translation>
    </message>
    <message>
        <source>%1: %2 is not from %3 to %4.</source>
        <translation>%1: %2 liegt nicht im Bereich von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 is not a count of links and their speed in whole Gb/s, such as 32x400.</source>
        <translation>%1 ist keine Anzahl von Links mit ihrer Datenrate in ganzen Gb/s, etwa 32x400.</translation>
    </message>
    <message>
        <source>%1 is not a share above 0 and up to 1, such as 0.8 or 80%.</source>
        <translation>%1 ist kein Anteil über 0 und bis 1, etwa 0.8 oder 80%.</translation>
    </message>
    <message>
        <source>The target ratio: %1</source>
        <translation>Das Zielverhältnis: %1</translation>
    </message>
    <message>
        <source>The utilisation: %1</source>
        <translation>Die Auslastung: %1</translation>
    </message>
    <message>
        <source>Downlinks</source>
        <translation>Downlinks</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>Uplinks</translation>
    </message>
    <message>
        <source>Gb/s of a downlink</source>
        <translation>Gb/s je Downlink</translation>
    </message>
    <message>
        <source>Gb/s of an uplink</source>
        <translation>Gb/s je Uplink</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Planes</translation>
    </message>
    <message>
        <source>%1 failed uplinks are not from 0 to %2: with none left, there is no ratio.</source>
        <translation>%1 ausgefallene Uplinks liegen nicht im Bereich von 0 bis %2: Bleibt keiner übrig, gibt es kein Verhältnis.</translation>
    </message>
    <message>
        <source>The target %1 would take more uplinks than can be counted.</source>
        <translation>Das Ziel %1 bräuchte mehr Uplinks, als sich zählen lassen.</translation>
    </message>
    <message>
        <source>The price of an hour: %1</source>
        <translation>Der Preis einer Stunde: %1</translation>
    </message>
    <message>
        <source>%1 is not above 0 and up to %2.</source>
        <translation>%1 liegt nicht im Bereich über 0 bis %2.</translation>
    </message>
    <message>
        <source>The share spent communicating: %1</source>
        <translation>Der Zeitanteil der Kommunikation: %1</translation>
    </message>
    <message>
        <source>The years: %1 is not a whole number from 1 to %2.</source>
        <translation>Die Jahre: %1 ist keine ganze Zahl von 1 bis %2.</translation>
    </message>
    <message>
        <source>%1: a link with its cable and optics</source>
        <translation>%1: ein Link samt Kabel und Optik</translation>
    </message>
    <message>
        <source>a cage &quot;%1&quot; with %2 {2:link|links} to a cage &quot;%3&quot;</source>
        <translation>einen Schacht „%1“ mit %2 {2:Link|Links} und einen Schacht „%3“</translation>
    </message>
    <message>
        <source>No cable or transceiver in the catalog joins %1 at %2. Choose another speed or switch, or add the part under Parts.</source>
        <translation>Kein Kabel und kein Transceiver im Katalog verbindet %1 bei %2. Wählen Sie eine andere Datenrate oder einen anderen Switch, oder ergänzen Sie das Teil unter „Teile“.</translation>
    </message>
    <message>
        <source>A circuit switch takes single-mode fibre with %5 connectors. No such %3 optics for these cages carry a link of %4 from rack %1 to rack %2.</source>
        <translation>Ein Circuit-Switch braucht Singlemode-Faser mit %5-Steckern. Keine solche %3-Optik für diese Schächte trägt einen Link von %4 von Rack %1 zu Rack %2.</translation>
    </message>
    <message>
        <source>Join the groups directly</source>
        <translation>Gruppen direkt verbinden</translation>
    </message>
    <message>
        <source>No %3 transceivers, patch cords and trunk carry a link from rack %1 to rack %2, which runs %4 through its panels.</source>
        <translation>Keine Kombination aus %3-Transceivern, Patchkabeln und Trunkkabel trägt einen Link von Rack %1 zu Rack %2, der über seine Patchfelder %4 lang ist.</translation>
    </message>
    <message>
        <source>Cable these links directly</source>
        <translation>Diese Links direkt verkabeln</translation>
    </message>
    <message>
        <source>A link from rack %1 to rack %2 runs %3, and no %4 cable for its ports reaches past %5. Make the floor smaller, place the switches nearer, or choose parts with longer reach.</source>
        <translation>Ein Link von Rack %1 zu Rack %2 ist %3 lang, und kein %4-Kabel für seine Ports reicht weiter als %5. Verkleinern Sie die Stellfläche, platzieren Sie die Switches näher, oder wählen Sie Teile mit größerer Reichweite.</translation>
    </message>
    <message>
        <source>%1 cannot follow the wish &quot;%3&quot;: no such %6 part fits their cages and reaches. Used instead: %5.</source>
        <translation>Für %1 ist der Wunsch „%3“ nicht erfüllbar: Kein solches %6-Teil passt in die Schächte und reicht weit genug. Stattdessen verwendet: %5.</translation>
    </message>
    <message>
        <source>%1 cannot follow the wish &quot;%3&quot;, since no such cable is sold for %6. Used instead: %5.</source>
        <translation>Für %1 ist der Wunsch „%3“ nicht erfüllbar, da es für %6 kein solches Kabel zu kaufen gibt. Stattdessen verwendet: %5.</translation>
    </message>
    <message>
        <source>%1 {2:is|are} past copper&apos;s reach of %4. Used instead: %5.</source>
        <translation>%1 {2:überschreitet|überschreiten} die Kupferreichweite von %4. Stattdessen verwendet: %5.</translation>
    </message>
    <message>
        <source>%1 {2:is|are} past the %4 reach of &quot;%3&quot;. Used instead: %5.</source>
        <translation>%1 {2:überschreitet|überschreiten} die Reichweite von „%3“ (%4). Stattdessen verwendet: %5.</translation>
    </message>
    <message>
        <source>Use the cheapest for these</source>
        <translation>Hierfür das günstigste nehmen</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptports</translation>
    </message>
    <message>
        <source>Uplinks only</source>
        <translation>Nur Uplinks</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>Subnetzmanager</translation>
    </message>
    <message>
        <source>Storage and in-band</source>
        <translation>Storage und In-Band</translation>
    </message>
    <message>
        <source>BMC</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>%1 ports are more than the limit of %2.</source>
        <translation>%1 Ports überschreiten die Grenze von %2.</translation>
    </message>
    <message>
        <source>There are %1 order codes for %2 lengths. Give one for each, or none.</source>
        <translation>Es gibt %1 Bestellnummern für %2 Längen. Geben Sie für jede eine an oder gar keine.</translation>
    </message>
    <message>
        <source>A speed needs at least one fixed switch and one medium.</source>
        <translation>Eine Datenrate braucht mindestens einen Fixed-Switch und ein Medium.</translation>
    </message>
    <message>
        <source>Cooling takes the whole rack.</source>
        <translation>Die Kühlung belegt das ganze Rack.</translation>
    </message>
    <message>
        <source>A switch needs main ports.</source>
        <translation>Ein Switch braucht Hauptports.</translation>
    </message>
    <message>
        <source>%1 cages of %2 make %3 ports, not %4.</source>
        <translation>%1 Schächte zu je %2 ergeben %3 Ports, nicht %4.</translation>
    </message>
    <message>
        <source>A cable has its plugs fixed to it. List this one under fibres.</source>
        <translation>Ein Kabel hat fest angebrachte Stecker. Führen Sie dieses unter den Glasfasern auf.</translation>
    </message>
    <message>
        <source>Its medium must be multimode or single-mode fibre.</source>
        <translation>Das Medium muss Multimode- oder Singlemode-Faser sein.</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Kurzname</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Order code</source>
        <translation>Bestellnummer</translation>
    </message>
    <message>
        <source>Other codes</source>
        <translation>Weitere Nummern</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Price of the ends</source>
        <translation>Preis der Enden</translation>
    </message>
    <message>
        <source>This is a real price</source>
        <translation>Dies ist ein echter Preis</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Verified in the maker&apos;s documents</source>
        <translation>Anhand der Herstellerunterlagen geprüft</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigenes Teil</translation>
    </message>
    <message>
        <source>Height, U</source>
        <translation>Höhe, HE</translation>
    </message>
    <message>
        <source>Weight, kg</source>
        <translation>Gewicht, kg</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Datenraten</translation>
    </message>
    <message>
        <source>Price a metre</source>
        <translation>Preis je Meter</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Lengths, m</source>
        <translation>Längen, m</translation>
    </message>
    <message>
        <source>Order code of each length</source>
        <translation>Bestellnummer je Länge</translation>
    </message>
    <message>
        <source>Pattern for ids</source>
        <translation>Muster für IDs</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Prices dated</source>
        <translation>Preisstand</translation>
    </message>
    <message>
        <source>Connector of split fibres</source>
        <translation>Stecker geteilter Fasern</translation>
    </message>
    <message>
        <source>Switch ports a unit</source>
        <translation>Switch-Ports je HE</translation>
    </message>
    <message>
        <source>Node height, U</source>
        <translation>Knotenhöhe, HE</translation>
    </message>
    <message>
        <source>Node power, kW</source>
        <translation>Knotenleistung, kW</translation>
    </message>
    <message>
        <source>Node weight a unit, kg</source>
        <translation>Knotengewicht je HE, kg</translation>
    </message>
    <message>
        <source>Switch weight a unit, kg</source>
        <translation>Switch-Gewicht je HE, kg</translation>
    </message>
    <message>
        <source>Copper weight a metre, kg</source>
        <translation>Kupfergewicht je Meter, kg</translation>
    </message>
    <message>
        <source>Fibre weight a metre, kg</source>
        <translation>Fasergewicht je Meter, kg</translation>
    </message>
    <message>
        <source>Most mated connections</source>
        <translation>Max. Steckverbindungen</translation>
    </message>
    <message>
        <source>Transceiver price</source>
        <translation>Transceiver-Preis</translation>
    </message>
    <message>
        <source>Watts an end</source>
        <translation>Watt je Ende</translation>
    </message>
    <message>
        <source>Fibre connector</source>
        <translation>Faserstecker</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Connectors</source>
        <translation>Stecker</translation>
    </message>
    <message>
        <source>Fixed switches, ports</source>
        <translation>Fixed-Switches, Ports</translation>
    </message>
    <message>
        <source>Price a port</source>
        <translation>Preis je Port</translation>
    </message>
    <message>
        <source>Price of management</source>
        <translation>Preis für Management</translation>
    </message>
    <message>
        <source>Watts a port</source>
        <translation>Watt je Port</translation>
    </message>
    <message>
        <source>Watts of management</source>
        <translation>Watt für Management</translation>
    </message>
    <message>
        <source>Directors, ports</source>
        <translation>Directors, Ports</translation>
    </message>
    <message>
        <source>Director: price a port</source>
        <translation>Director: Preis je Port</translation>
    </message>
    <message>
        <source>Director: price of management</source>
        <translation>Director: Preis für Management</translation>
    </message>
    <message>
        <source>Director: watts a port</source>
        <translation>Director: Watt je Port</translation>
    </message>
    <message>
        <source>Director: watts of management</source>
        <translation>Director: Watt für Management</translation>
    </message>
    <message>
        <source>Latency of a switch, ns</source>
        <translation>Latenz je Switch, ns</translation>
    </message>
    <message>
        <source>Error correction a link, ns</source>
        <translation>Fehlerkorrektur je Link, ns</translation>
    </message>
    <message>
        <source>Price of an adapter</source>
        <translation>Preis je Adapter</translation>
    </message>
    <message>
        <source>Cables and optics</source>
        <translation>Kabel und Optik</translation>
    </message>
    <message>
        <source>Width, m</source>
        <translation>Breite, m</translation>
    </message>
    <message>
        <source>Depth, m</source>
        <translation>Tiefe, m</translation>
    </message>
    <message>
        <source>One unit, mm</source>
        <translation>Eine HE, mm</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Höheneinheiten</translation>
    </message>
    <message>
        <source>Units for cooling</source>
        <translation>HE für Kühlung</translation>
    </message>
    <message>
        <source>Power limit, kW</source>
        <translation>Leistungsgrenze, kW</translation>
    </message>
    <message>
        <source>Load limit, kg (0: none)</source>
        <translation>Lastgrenze, kg (0: keine)</translation>
    </message>
    <message>
        <source>Generic nodes abreast</source>
        <translation>Generische Knoten nebeneinander</translation>
    </message>
    <message>
        <source>Id on the bill</source>
        <translation>ID in der Stückliste</translation>
    </message>
    <message>
        <source>Watts</source>
        <translation>Watt</translation>
    </message>
    <message>
        <source>Ports on each plane</source>
        <translation>Ports je Plane</translation>
    </message>
    <message>
        <source>Id of the licence</source>
        <translation>ID der Lizenz</translation>
    </message>
    <message>
        <source>Price of a licence</source>
        <translation>Preis je Lizenz</translation>
    </message>
    <message>
        <source>A licence a port, not a node</source>
        <translation>Lizenz je Port statt je Knoten</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Stecker</translation>
    </message>
    <message>
        <source>Plugs that work in it</source>
        <translation>Passende Stecker</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Schacht</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Schächte</translation>
    </message>
    <message>
        <source>Ports a cage</source>
        <translation>Ports je Schacht</translation>
    </message>
    <message>
        <source>A cage spans planes</source>
        <translation>Schacht über mehrere Planes</translation>
    </message>
    <message>
        <source>A port of</source>
        <translation>Ein Port mit</translation>
    </message>
    <message>
        <source>Carries hosts of</source>
        <translation>Trägt Hosts mit</translation>
    </message>
    <message>
        <source>This many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Typical watts, without optics</source>
        <translation>Watt typisch, ohne Optik</translation>
    </message>
    <message>
        <source>Most watts, with optics</source>
        <translation>Watt maximal, mit Optik</translation>
    </message>
    <message>
        <source>Managed</source>
        <translation>Managed</translation>
    </message>
    <message>
        <source>Nodes that its subnet manager takes</source>
        <translation>Max. Knoten seines Subnetzmanagers</translation>
    </message>
    <message>
        <source>Usual spine</source>
        <translation>Üblicher Spine</translation>
    </message>
    <message>
        <source>Cages and ports</source>
        <translation>Schächte und Ports</translation>
    </message>
    <message>
        <source>Power, kW</source>
        <translation>Leistung, kW</translation>
    </message>
    <message>
        <source>Rack that it fills</source>
        <translation>Füllt das Rack</translation>
    </message>
    <message>
        <source>Usual rails</source>
        <translation>Übliche Rails</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Gb/s from one to the others</source>
        <translation>Gb/s von einem zu den anderen</translation>
    </message>
    <message>
        <source>Plug at the switch</source>
        <translation>Stecker am Switch</translation>
    </message>
    <message>
        <source>Plug at the far end</source>
        <translation>Stecker am fernen Ende</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Splitter: a tail a link</source>
        <translation>Splitter: ein Zweig je Link</translation>
    </message>
    <message>
        <source>Watts at the switch</source>
        <translation>Watt am Switch</translation>
    </message>
    <message>
        <source>Watts at each far end</source>
        <translation>Watt je fernem Ende</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Links a fibre</source>
        <translation>Links je Faser</translation>
    </message>
    <message>
        <source>Plug</source>
        <translation>Stecker</translation>
    </message>
    <message>
        <source>Reach, m</source>
        <translation>Reichweite, m</translation>
    </message>
    <message>
        <source>What it carries</source>
        <translation>Was es überträgt</translation>
    </message>
    <message>
        <source>Mated connections</source>
        <translation>Steckverbindungen</translation>
    </message>
    <message>
        <source>Links a trunk</source>
        <translation>Links je Trunkkabel</translation>
    </message>
    <message>
        <source>Trunk lengths, m</source>
        <translation>Trunklängen, m</translation>
    </message>
    <message>
        <source>Price of a trunk&apos;s ends</source>
        <translation>Preis der Trunkenden</translation>
    </message>
    <message>
        <source>Price of a trunk a metre</source>
        <translation>Trunkpreis je Meter</translation>
    </message>
    <message>
        <source>%1 passive copper cable (DAC), %2</source>
        <translation>Passives %1-Kupferkabel (DAC), %2</translation>
    </message>
    <message>
        <source>%1 active copper cable (ACC), %2</source>
        <translation>Aktives %1-Kupferkabel (ACC), %2</translation>
    </message>
    <message>
        <source>%1 active optical cable (AOC), %2</source>
        <translation>Aktives optisches %1-Kabel (AOC), %2</translation>
    </message>
    <message>
        <source>Multimode fibre, %3, %2</source>
        <translation>Multimode-Faser, %3, %2</translation>
    </message>
    <message>
        <source>Single-mode fibre, %3, %2</source>
        <translation>Singlemode-Faser, %3, %2</translation>
    </message>
    <message>
        <source>%1 Cat 6 cable, %2</source>
        <translation>%1-Kabel Cat 6, %2</translation>
    </message>
    <message>
        <source>%1 multimode transceiver, %2, to %3</source>
        <translation>%1-Multimode-Transceiver, %2, bis %3</translation>
    </message>
    <message>
        <source>%1 single-mode transceiver, %2, to %3</source>
        <translation>%1-Singlemode-Transceiver, %2, bis %3</translation>
    </message>
    <message>
        <source>%1 splitter, %2 to %3 × %4, %5</source>
        <translation>%1-Splitterkabel, %2 auf %3 × %4, %5</translation>
    </message>
    <message>
        <source>%1 trunk for %2 links, %3</source>
        <translation>Trunkkabel (%1) für %2 Links, %3</translation>
    </message>
    <message>
        <source>Passive copper</source>
        <translation>Passives Kupfer</translation>
    </message>
    <message>
        <source>Passive copper (DAC) is the cheapest link and draws almost no power, but reaches only 3 m: in practice, within one rack.</source>
        <translation>Passives Kupfer (DAC) ist der günstigste Link und braucht fast keinen Strom, reicht aber nur 3 m: in der Praxis innerhalb eines Racks.</translation>
    </message>
    <message>
        <source>Active copper</source>
        <translation>Aktives Kupfer</translation>
    </message>
    <message>
        <source>Active copper (ACC) amplifies the signal to reach 5 m, for a few watts and well under the price of optics.</source>
        <translation>Aktives Kupfer (ACC) verstärkt das Signal und reicht so 5 m, für wenige Watt und deutlich günstiger als Optik.</translation>
    </message>
    <message>
        <source>Active optical</source>
        <translation>Aktiv optisch</translation>
    </message>
    <message>
        <source>An active optical cable (AOC) has its optics built in and reaches 30 m. It is the cheapest way between racks, but is replaced whole when one end fails.</source>
        <translation>Ein aktives optisches Kabel (AOC) hat die Optik eingebaut und reicht 30 m. Es ist der günstigste Weg zwischen Racks, wird aber ganz ersetzt, wenn ein Ende ausfällt.</translation>
    </message>
    <message>
        <source>Multimode fibre</source>
        <translation>Multimode-Faser</translation>
    </message>
    <message>
        <source>Multimode fibre (MMF) takes two transceivers and a fibre, and reaches 100 m. Each part can be replaced alone.</source>
        <translation>Multimode-Faser (MMF) braucht zwei Transceiver und eine Glasfaser und reicht 100 m. Jedes Teil lässt sich einzeln ersetzen.</translation>
    </message>
    <message>
        <source>Single-mode fibre</source>
        <translation>Singlemode-Faser</translation>
    </message>
    <message>
        <source>Single-mode fibre (SMF) takes two transceivers and a fibre, and reaches 2 km. It costs the most, and the fibre outlives several generations of optics.</source>
        <translation>Singlemode-Faser (SMF) braucht zwei Transceiver und eine Glasfaser und reicht 2 km. Sie kostet am meisten, und die Faser überdauert mehrere Optikgenerationen.</translation>
    </message>
    <message>
        <source>Cat 6</source>
        <translation>Cat 6</translation>
    </message>
    <message>
        <source>Cat 6 twisted pair carries 1GbE for up to 100 m.</source>
        <translation>Twisted Pair nach Cat 6 überträgt 1GbE bis zu 100 m weit.</translation>
    </message>
    <message>
        <source>%1-port %2 director, managed</source>
        <translation>%2-Director mit %1 Ports, managed</translation>
    </message>
    <message>
        <source>%1-port %2 director, unmanaged</source>
        <translation>%2-Director mit %1 Ports, unmanaged</translation>
    </message>
    <message>
        <source>%1-port %2 fixed switch, managed</source>
        <translation>%2-Fixed-Switch mit %1 Ports, managed</translation>
    </message>
    <message>
        <source>%1-port %2 fixed switch, unmanaged</source>
        <translation>%2-Fixed-Switch mit %1 Ports, unmanaged</translation>
    </message>
    <message>
        <source>Described; no order code</source>
        <translation>Beschrieben; keine Bestellnummer</translation>
    </message>
    <message>
        <source>This id is Fabricplan&apos;s own. Order the part by its description.</source>
        <translation>Diese ID stammt von Fabricplan. Bestellen Sie das Teil nach seiner Beschreibung.</translation>
    </message>
    <message>
        <source>Order code, unverified</source>
        <translation>Bestellnummer, ungeprüft</translation>
    </message>
    <message>
        <source>The maker&apos;s order code, from second-hand sources. Have the seller confirm it.</source>
        <translation>Die Bestellnummer des Herstellers, aus zweiter Hand. Lassen Sie sie vom Händler bestätigen.</translation>
    </message>
    <message>
        <source>Order code, verified</source>
        <translation>Bestellnummer, geprüft</translation>
    </message>
    <message>
        <source>The maker&apos;s order code, from its own documents.</source>
        <translation>Die Bestellnummer des Herstellers, aus dessen eigenen Unterlagen.</translation>
    </message>
    <message>
        <source>Node, %1, %2</source>
        <translation>Knoten, %1, %2</translation>
    </message>
    <message>
        <source>%1 adapter, one port</source>
        <translation>%1-Adapter, ein Port</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>Transceiver</translation>
    </message>
    <message>
        <source>Fibres</source>
        <translation>Glasfasern</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Patch panels</source>
        <translation>Patchfelder</translation>
    </message>
    <message>
        <source>Circuit switches</source>
        <translation>Circuit-Switches</translation>
    </message>
    <message>
        <source>Subnet managers</source>
        <translation>Subnetzmanager</translation>
    </message>
    <message>
        <source>Generic switches and cables</source>
        <translation>Generische Switches und Kabel</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>%1: the id %2 is given twice.</source>
        <translation>%1: Die ID %2 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>Compact is what one would order: the fewest switches that keep the ratio, with parallel links where they save a switch.</source>
        <translation>Kompakt ist, was man bestellen würde: die wenigsten Switches, die das Verhältnis einhalten, mit parallelen Links, wo sie einen Switch sparen.</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>Lehrbuch</translation>
    </message>
    <message>
        <source>Textbook follows the published formulas exactly. They describe a topology at its largest, so at smaller sizes they overbuy.</source>
        <translation>Lehrbuch folgt genau den veröffentlichten Formeln. Sie beschreiben eine Topologie im Vollausbau, bei kleineren Größen wird daher zu viel gekauft.</translation>
    </message>
    <message>
        <source>The accelerators&apos;</source>
        <translation>Der Beschleuniger</translation>
    </message>
    <message>
        <source>The fabric takes a system&apos;s main ports, one for each accelerator.</source>
        <translation>Die Fabric nutzt die Hauptports eines Systems, einen je Beschleuniger.</translation>
    </message>
    <message>
        <source>The storage cards&apos;</source>
        <translation>Der Storage-Karten</translation>
    </message>
    <message>
        <source>The fabric takes the ports of a system&apos;s storage and in-band cards.</source>
        <translation>Die Fabric nutzt die Ports der Storage- und In-Band-Karten eines Systems.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>All nodes send at once, and each step waits for the slowest.</source>
        <translation>Alle Knoten senden zugleich, und jeder Schritt wartet auf den langsamsten.</translation>
    </message>
    <message>
        <source>Expert-parallel</source>
        <translation>Expertenparallel</translation>
    </message>
    <message>
        <source>All-to-all in every layer, which placement cannot keep local.</source>
        <translation>All-to-All in jeder Schicht, das keine Platzierung lokal halten kann.</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Most traffic stays within a few nodes.</source>
        <translation>Der meiste Verkehr bleibt innerhalb weniger Knoten.</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>Bursts, such as checkpoints, that the servers limit first.</source>
        <translation>Lastspitzen wie Checkpoints, bei denen zuerst die Server begrenzen.</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Management</translation>
    </message>
    <message>
        <source>Light traffic, but for images sent to all nodes.</source>
        <translation>Wenig Verkehr, bis auf Images, die an alle Knoten gehen.</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>Each spine links to its peer in every other group, so any two leaves are three hops apart on every plane. It takes a port a group.</source>
        <translation>Jeder Spine ist mit seinem Gegenstück in jeder anderen Gruppe verbunden, sodass zwei Leafs auf jeder Plane drei Hops auseinanderliegen. Das braucht einen Port je Gruppe.</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>Each spine reaches only some groups. That holds many more of them, with fewer shortest paths between any two.</source>
        <translation>Jeder Spine erreicht nur einige Gruppen. So sind viel mehr Gruppen möglich, mit weniger kürzesten Pfaden zwischen je zweien.</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>Top of Rack</translation>
    </message>
    <message>
        <source>Top of rack puts switches above their hosts, so host links are short copper. A leaf serves one rack only, so sparse racks take more leaves.</source>
        <translation>Bei Top of Rack sitzen die Switches über ihren Hosts, Host-Links sind also kurze Kupferkabel. Ein Leaf versorgt nur ein Rack, daher brauchen dünn bestückte Racks mehr Leafs.</translation>
    </message>
    <message>
        <source>Mid-rack bay</source>
        <translation>Rackmitte</translation>
    </message>
    <message>
        <source>A networking bay puts switches at mid-height of their hosts&apos; rack. It takes as many as top of rack, with the shortest host cables.</source>
        <translation>In einem Netzwerkbereich sitzen die Switches auf halber Höhe im Rack ihrer Hosts. Das braucht so viele wie Top of Rack, bei kürzesten Host-Kabeln.</translation>
    </message>
    <message>
        <source>End of row</source>
        <translation>End of Row</translation>
    </message>
    <message>
        <source>End of row puts switches in network racks at the end of each row. Leaves fill up whatever a rack holds, but host links become optical.</source>
        <translation>Bei End of Row sitzen die Switches in Netzwerkracks am Ende jeder Reihe. Leafs werden unabhängig von der Rackbestückung voll belegt, aber Host-Links werden optisch.</translation>
    </message>
    <message>
        <source>Central</source>
        <translation>Zentral</translation>
    </message>
    <message>
        <source>Central puts all switches together in the middle of the floor. Links between them are short, and host links are the longest.</source>
        <translation>Bei Zentral stehen alle Switches zusammen in der Mitte der Stellfläche. Die Links zwischen ihnen sind kurz, die Host-Links am längsten.</translation>
    </message>
    <message>
        <source>OpenSM</source>
        <translation>OpenSM</translation>
    </message>
    <message>
        <source>OpenSM is free and runs on a server with one fabric port. It routes the fabric; you add your own telemetry (ibdiagnet, Prometheus, Grafana).</source>
        <translation>OpenSM ist kostenlos und läuft auf einem Server mit einem Fabric-Port. Er routet die Fabric; die Telemetrie ergänzen Sie selbst (ibdiagnet, Prometheus, Grafana).</translation>
    </message>
    <message>
        <source>UFM</source>
        <translation>UFM</translation>
    </message>
    <message>
        <source>UFM takes appliances and a licence a node. It adds telemetry, congestion and health monitoring, predictive analytics and a REST API.</source>
        <translation>UFM braucht Appliances und eine Lizenz je Knoten. Es bietet zusätzlich Telemetrie, Überlast- und Zustandsüberwachung, vorausschauende Analysen und eine REST-API.</translation>
    </message>
    <message>
        <source>Embedded</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>The embedded manager runs on a managed switch and adds nothing to the bill. It suits one or two switches.</source>
        <translation>Der integrierte Manager läuft auf einem Managed Switch und fügt der Stückliste nichts hinzu. Er eignet sich für ein oder zwei Switches.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Patch panel</source>
        <translation>Patchfeld</translation>
    </message>
    <message>
        <source>Circuit switch</source>
        <translation>Circuit-Switch</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Leaf to spine</source>
        <translation>Leaf zu Spine</translation>
    </message>
    <message>
        <source>Spine to core</source>
        <translation>Spine zu Core</translation>
    </message>
    <message>
        <source>Core to core</source>
        <translation>Core zu Core</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>Ringschluss</translation>
    </message>
    <message>
        <source>Cheapest that reaches</source>
        <translation>Günstigstes, das reicht</translation>
    </message>
    <message>
        <source>Each link gets the cheapest medium that fits and reaches. Generic passive copper reaches 3 m, active copper 5 m, active optical 30 m and multimode 100 m; a vendor&apos;s parts often less.</source>
        <translation>Jeder Link erhält das günstigste Medium, das passt und weit genug reicht. Generisches passives Kupfer reicht 3 m, aktives Kupfer 5 m, AOC 30 m und Multimode 100 m; Herstellerteile oft weniger.</translation>
    </message>
    <message>
        <source>Prefer copper</source>
        <translation>Kupfer bevorzugen</translation>
    </message>
    <message>
        <source>Copper wherever it reaches, for the least power and the fewest failures. A finding counts the links that are too long for it.</source>
        <translation>Kupfer, wo immer es reicht, für den geringsten Verbrauch und die wenigsten Ausfälle. Ein Befund zählt die Links, die dafür zu lang sind.</translation>
    </message>
    <message>
        <source>Prefer fibre</source>
        <translation>Glasfaser bevorzugen</translation>
    </message>
    <message>
        <source>The cheapest optical choice for every link. Fibre is thin and light, which helps airflow, but costs and draws more than copper.</source>
        <translation>Die günstigste optische Lösung für jeden Link. Glasfaser ist dünn und leicht, was dem Luftstrom hilft, kostet und verbraucht aber mehr als Kupfer.</translation>
    </message>
    <message>
        <source>Links, at flat prices</source>
        <translation>Links, zu Pauschalpreisen</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienstleistungen</translation>
    </message>
    <message>
        <source>%1 {1:node|nodes}</source>
        <translation>%1 {1:Knoten|Knoten}</translation>
    </message>
    <message>
        <source>%1 subnet {1:manager|managers}</source>
        <translation>%1 {1:Subnetzmanager|Subnetzmanager}</translation>
    </message>
    <message>
        <source>%1 patch {1:panel|panels}</source>
        <translation>%1 {1:Patchfeld|Patchfelder}</translation>
    </message>
    <message>
        <source>%1 circuit {1:switch|switches}</source>
        <translation>%1 {1:Circuit-Switch|Circuit-Switches}</translation>
    </message>
    <message>
        <source>%1 {1:leaf|leaves}</source>
        <translation>%1 {1:Leaf|Leafs}</translation>
    </message>
    <message>
        <source>%1 {1:spine|spines}</source>
        <translation>%1 {1:Spine|Spines}</translation>
    </message>
    <message>
        <source>%1 {1:core|cores}</source>
        <translation>%1 {1:Core|Cores}</translation>
    </message>
    <message>
        <source>%1 {1:router|routers}</source>
        <translation>%1 {1:Router|Router}</translation>
    </message>
    <message>
        <source>%1 host {1:link|links}</source>
        <translation>%1 {1:Host-Link|Host-Links}</translation>
    </message>
    <message>
        <source>%1 management {1:link|links}</source>
        <translation>%1 {1:Management-Link|Management-Links}</translation>
    </message>
    <message>
        <source>%1 leaf-spine {1:link|links}</source>
        <translation>%1 {1:Leaf-Spine-Link|Leaf-Spine-Links}</translation>
    </message>
    <message>
        <source>%1 spine-core {1:link|links}</source>
        <translation>%1 {1:Spine-Core-Link|Spine-Core-Links}</translation>
    </message>
    <message>
        <source>%1 core-core {1:link|links}</source>
        <translation>%1 {1:Core-Core-Link|Core-Core-Links}</translation>
    </message>
    <message>
        <source>%1 local {1:link|links}</source>
        <translation>%1 {1:Lokal-Link|Lokal-Links}</translation>
    </message>
    <message>
        <source>%1 global {1:link|links}</source>
        <translation>%1 {1:Global-Link|Global-Links}</translation>
    </message>
    <message>
        <source>%1 neighbour {1:link|links}</source>
        <translation>%1 {1:Nachbar-Link|Nachbar-Links}</translation>
    </message>
    <message>
        <source>%1 wraparound {1:link|links}</source>
        <translation>%1 {1:Ringschluss-Link|Ringschluss-Links}</translation>
    </message>
    <message>
        <source>The key %1 is given twice. Keep one.</source>
        <translation>Der Schlüssel %1 ist doppelt angegeben. Behalten Sie einen.</translation>
    </message>
    <message>
        <source>The number of nodes is missing. Add it, as in &quot;count&quot;: 128.</source>
        <translation>Die Anzahl der Knoten fehlt. Ergänzen Sie sie, etwa &quot;count&quot;: 128.</translation>
    </message>
    <message>
        <source>%1: %2 is not an object. It takes the keys %3.</source>
        <translation>%1: %2 ist kein Objekt. Vorgesehen sind die Schlüssel %3.</translation>
    </message>
    <message>
        <source>The file has over %1 unknown keys, so it is probably not a design.</source>
        <translation>Die Datei hat über %1 unbekannte Schlüssel und ist daher wohl kein Entwurf.</translation>
    </message>
    <message>
        <source>The key %1 is not known and has no effect. Did you mean %2?</source>
        <translation>Der Schlüssel %1 ist unbekannt und hat keine Wirkung. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The key %1 is not known and has no effect. Known here: %2.</source>
        <translation>Der Schlüssel %1 ist unbekannt und hat keine Wirkung. Hier bekannt: %2.</translation>
    </message>
    <message>
        <source>%1 is not a single value. Remove the brackets.</source>
        <translation>%1 ist kein Einzelwert. Entfernen Sie die Klammern.</translation>
    </message>
    <message>
        <source>%1 entries are more than the limit of %2.</source>
        <translation>%1 Einträge überschreiten die Grenze von %2.</translation>
    </message>
    <message>
        <source>%1 is not an object. Write a list of objects, as in %2.</source>
        <translation>%1 ist kein Objekt. Schreiben Sie eine Liste von Objekten, etwa %2.</translation>
    </message>
    <message>
        <source>%1 is not an object. Write names and numbers, as in %2.</source>
        <translation>%1 ist kein Objekt. Schreiben Sie Namen und Zahlen, etwa %2.</translation>
    </message>
    <message>
        <source>This is not a design: it must be one JSON object, with nodes and fabrics.</source>
        <translation>Dies ist kein Entwurf: Erwartet wird ein einzelnes JSON-Objekt mit nodes und fabrics.</translation>
    </message>
    <message>
        <source>The format %1 is not a version number. This version writes format %2.</source>
        <translation>Das Format %1 ist keine Versionsnummer. Diese Version schreibt Format %2.</translation>
    </message>
    <message>
        <source>The file has format %1, and this version reads up to format %2. Open it with a newer Fabricplan.</source>
        <translation>Die Datei hat Format %1, diese Version liest bis Format %2. Öffnen Sie sie mit einem neueren Fabricplan.</translation>
    </message>
    <message>
        <source>The design is larger than the limit of %1 MB.</source>
        <translation>Der Entwurf überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>A director is a chassis with a tree of chips inside. It costs more a port than a fixed switch, but needs no cables inside and often saves a tier.</source>
        <translation>Ein Director ist ein Chassis mit einem Baum aus Chips im Inneren. Er kostet je Port mehr als ein Fixed-Switch, braucht aber intern keine Kabel und spart oft eine Ebene.</translation>
    </message>
    <message>
        <source>A managed switch has its own processor and can run the subnet manager. It costs more than its unmanaged twin.</source>
        <translation>Ein Managed Switch hat einen eigenen Prozessor und kann den Subnetzmanager ausführen. Er kostet mehr als seine Unmanaged-Variante.</translation>
    </message>
    <message>
        <source>Fabric name</source>
        <translation>Name der Fabric</translation>
    </message>
    <message>
        <source>Switches are named after this.</source>
        <translation>Danach werden die Switches benannt.</translation>
    </message>
    <message>
        <source>Out-of-band management</source>
        <translation>Out-of-Band-Management</translation>
    </message>
    <message>
        <source>This fabric takes in every node&apos;s BMC and the management ports of the other fabrics&apos; managed switches and managers.</source>
        <translation>Diese Fabric bindet den BMC jedes Knotens an sowie die Management-Ports der Managed Switches und Manager der anderen Fabrics.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Datenrate</translation>
    </message>
    <message>
        <source>The speed of every port. It sets the connectors and the prices, and whether there is a subnet manager.</source>
        <translation>Die Datenrate aller Ports. Sie bestimmt Stecker und Preise und ob es einen Subnetzmanager gibt.</translation>
    </message>
    <message>
        <source>Host speed</source>
        <translation>Host-Datenrate</translation>
    </message>
    <message>
        <source>Slower hosts share a switch port through a splitter. Ratios compare bandwidth, not ports.</source>
        <translation>Langsamere Hosts teilen sich einen Switch-Port über ein Splitterkabel. Verhältnisse vergleichen Bandbreite, nicht Ports.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>A vendor&apos;s switch brings that vendor&apos;s cages, cables and optics, under their order codes.</source>
        <translation>Der Switch eines Herstellers bringt dessen Schächte, Kabel und Optik mit, samt ihren Bestellnummern.</translation>
    </message>
    <message>
        <source>Switch ports</source>
        <translation>Switch-Ports</translation>
    </message>
    <message>
        <source>The radix: more ports a switch hold more hosts in fewer tiers.</source>
        <translation>Der Radix: Mehr Ports je Switch fassen mehr Hosts in weniger Ebenen.</translation>
    </message>
    <message>
        <source>Managed switches</source>
        <translation>Managed Switches</translation>
    </message>
    <message>
        <source>Switch is a director</source>
        <translation>Switch ist Director</translation>
    </message>
    <message>
        <source>Spine switch</source>
        <translation>Spine-Switch</translation>
    </message>
    <message>
        <source>Spines and cores can be another switch than the leaves. Directors as spines often save a tier.</source>
        <translation>Spines und Cores können ein anderes Modell sein als die Leafs. Directors als Spines sparen oft eine Ebene.</translation>
    </message>
    <message>
        <source>Spine ports</source>
        <translation>Spine-Ports</translation>
    </message>
    <message>
        <source>The radix of every switch above the leaves.</source>
        <translation>Der Radix aller Switches oberhalb der Leafs.</translation>
    </message>
    <message>
        <source>Managed spines</source>
        <translation>Managed Spines</translation>
    </message>
    <message>
        <source>Spine is a director</source>
        <translation>Spine ist Director</translation>
    </message>
    <message>
        <source>Independent copies of the fabric, among which each node&apos;s ports are divided.</source>
        <translation>Unabhängige Kopien der Fabric, auf die sich die Ports jedes Knotens verteilen.</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>How the switches are joined.</source>
        <translation>Wie die Switches verbunden sind.</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>Auslegung</translation>
    </message>
    <message>
        <source>What one would order, or the literature&apos;s formula.</source>
        <translation>Was man bestellen würde, oder die Formel aus der Literatur.</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>A leaf&apos;s host bandwidth against its uplinks. At 1:1 all hosts can send at full rate. At 2:1 they share half as many uplinks, which saves spines and optics.</source>
        <translation>Die Host-Bandbreite eines Leafs im Verhältnis zu seinen Uplinks. Bei 1:1 können alle Hosts mit voller Rate senden. Bei 2:1 teilen sie sich halb so viele Uplinks, was Spines und Optik spart.</translation>
    </message>
    <message>
        <source>Upper ratio</source>
        <translation>Oberes Verhältnis</translation>
    </message>
    <message>
        <source>The oversubscription of each tier between the leaves and the top. It slows traffic between pods only.</source>
        <translation>Die Überbuchung jeder Ebene zwischen den Leafs und der obersten. Sie bremst nur den Verkehr zwischen Pods.</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Rails</translation>
    </message>
    <message>
        <source>Port 1 of every node lands on one leaf, port 2 on the next, and so on, so that like GPUs are one switch apart.</source>
        <translation>Port 1 jedes Knotens führt zu einem Leaf, Port 2 zum nächsten und so weiter, sodass GPUs gleicher Nummer nur ein Switch trennt.</translation>
    </message>
    <message>
        <source>Leave rails unjoined</source>
        <translation>Rails nicht verbinden</translation>
    </message>
    <message>
        <source>Each rail is a fat-tree of its own. Traffic between rails crosses inside the nodes.</source>
        <translation>Jede Rail ist ein eigener Fat-Tree. Verkehr zwischen Rails wechselt innerhalb der Knoten.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Levels of switches. Auto takes the fewest that hold the hosts.</source>
        <translation>Die Ebenen aus Switches. Auto nimmt die wenigsten, die die Hosts fassen.</translation>
    </message>
    <message>
        <source>Hosts a leaf</source>
        <translation>Hosts je Leaf</translation>
    </message>
    <message>
        <source>The host links that each leaf is sized for.</source>
        <translation>Die Host-Links, für die jeder Leaf ausgelegt ist.</translation>
    </message>
    <message>
        <source>Uplinks a leaf</source>
        <translation>Uplinks je Leaf</translation>
    </message>
    <message>
        <source>The links from each leaf to the spines.</source>
        <translation>Die Links von jedem Leaf zu den Spines.</translation>
    </message>
    <message>
        <source>The exact number of spines in a plane.</source>
        <translation>Die genaue Anzahl der Spines in einer Plane.</translation>
    </message>
    <message>
        <source>Fewest spines</source>
        <translation>Spines mindestens</translation>
    </message>
    <message>
        <source>The fewest spines in a plane. With more of them, losing one costs less.</source>
        <translation>Die Mindestzahl der Spines in einer Plane. Je mehr es sind, desto weniger wiegt ein Ausfall.</translation>
    </message>
    <message>
        <source>Leaves a pod</source>
        <translation>Leafs je Pod</translation>
    </message>
    <message>
        <source>The leaves that share a set of spines. Setting it asks for three tiers or more.</source>
        <translation>Die Leafs, die sich einen Satz Spines teilen. Eine Angabe verlangt mindestens drei Ebenen.</translation>
    </message>
    <message>
        <source>Spines a pod</source>
        <translation>Spines je Pod</translation>
    </message>
    <message>
        <source>The spines of each pod. Setting it asks for three tiers or more.</source>
        <translation>Die Spines jedes Pods. Eine Angabe verlangt mindestens drei Ebenen.</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>The switches of the top tier, above the pods. Setting it asks for three tiers or more.</source>
        <translation>Die Switches der obersten Ebene, über den Pods. Eine Angabe verlangt mindestens drei Ebenen.</translation>
    </message>
    <message>
        <source>Hosts a switch</source>
        <translation>Hosts je Switch</translation>
    </message>
    <message>
        <source>The host links of each switch.</source>
        <translation>Die Host-Links jedes Switches.</translation>
    </message>
    <message>
        <source>Switches a group</source>
        <translation>Switches je Gruppe</translation>
    </message>
    <message>
        <source>The switches of a group, each linked to all the others.</source>
        <translation>Die Switches einer Gruppe, jeder mit allen anderen verbunden.</translation>
    </message>
    <message>
        <source>Global ports</source>
        <translation>Globale Ports</translation>
    </message>
    <message>
        <source>The ports of each router, or of each spine, that lead to other groups.</source>
        <translation>Die Ports jedes Routers oder Spines, die zu anderen Gruppen führen.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Auto takes the fewest groups that hold the hosts.</source>
        <translation>Auto nimmt die wenigsten Gruppen, die die Hosts fassen.</translation>
    </message>
    <message>
        <source>Links a pair</source>
        <translation>Links je Paar</translation>
    </message>
    <message>
        <source>The global links between any two groups. Auto uses every global port.</source>
        <translation>Die globalen Links zwischen je zwei Gruppen. Auto nutzt jeden globalen Port.</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>Kantenlängen</translation>
    </message>
    <message>
        <source>The switches along each dimension, such as 8 x 8 x 4. Auto takes the most even that hold the hosts.</source>
        <translation>Die Switches entlang jeder Dimension, etwa 8 x 8 x 4. Auto nimmt die gleichmäßigste Form, die die Hosts fasst.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>More dimensions mean fewer hops and more cables. A hypercube can have any number, and the others up to six.</source>
        <translation>Mehr Dimensionen bedeuten weniger Hops und mehr Kabel. Ein Hyperwürfel kann beliebig viele haben, die anderen bis zu sechs.</translation>
    </message>
    <message>
        <source>Links a direction</source>
        <translation>Links je Richtung</translation>
    </message>
    <message>
        <source>The parallel links from a switch to each neighbour.</source>
        <translation>Die parallelen Links von einem Switch zu jedem Nachbarn.</translation>
    </message>
    <message>
        <source>Fold the rings</source>
        <translation>Ringe falten</translation>
    </message>
    <message>
        <source>Interleaves each ring on the floor. Every link then skips one place, and none spans the machine.</source>
        <translation>Verschachtelt jeden Ring auf der Stellfläche. Jeder Link überspringt dann einen Platz, und keiner überspannt die ganze Anlage.</translation>
    </message>
    <message>
        <source>Fit the groups to the nodes</source>
        <translation>Gruppen an Knoten anpassen</translation>
    </message>
    <message>
        <source>Groups are no larger than the nodes need. Otherwise they have the published, balanced size, and the last may stand half empty.</source>
        <translation>Gruppen sind nicht größer, als die Knoten es erfordern. Sonst haben sie die veröffentlichte, ausgewogene Größe, und die letzte kann halb leer stehen.</translation>
    </message>
    <message>
        <source>Group as a grid</source>
        <translation>Gruppe als Gitter</translation>
    </message>
    <message>
        <source>Extents such as 16 x 6 make each group a flattened butterfly in place of a clique: a larger group on fewer local ports.</source>
        <translation>Kantenlängen wie 16 x 6 machen jede Gruppe zum Flattened Butterfly statt zur Clique: eine größere Gruppe mit weniger lokalen Ports.</translation>
    </message>
    <message>
        <source>Leaves a group</source>
        <translation>Leafs je Gruppe</translation>
    </message>
    <message>
        <source>The leaves that share a group&apos;s spines.</source>
        <translation>Die Leafs, die sich die Spines einer Gruppe teilen.</translation>
    </message>
    <message>
        <source>Spines a group</source>
        <translation>Spines je Gruppe</translation>
    </message>
    <message>
        <source>Spines of the same number in each group form a plane.</source>
        <translation>Die Spines gleicher Nummer aus allen Gruppen bilden eine Plane.</translation>
    </message>
    <message>
        <source>Global wiring</source>
        <translation>Globale Verkabelung</translation>
    </message>
    <message>
        <source>Auto is dense while a spine has a port for every other group, and sparse beyond.</source>
        <translation>Auto ist dicht, solange ein Spine für jede andere Gruppe einen Port hat, darüber hinaus dünn.</translation>
    </message>
    <message>
        <source>Optical circuit switches</source>
        <translation>Optische Circuit-Switches</translation>
    </message>
    <message>
        <source>Global links pass through circuit switches, which can rewire them without touching a cable. They need single-mode optics.</source>
        <translation>Globale Links laufen über Circuit-Switches, die sie umschalten können, ohne dass ein Kabel umgesteckt wird. Sie brauchen Singlemode-Optik.</translation>
    </message>
    <message>
        <source>One price for each link of this class, cable and optics included, in place of the catalog&apos;s.</source>
        <translation>Ein Preis für jeden Link dieser Klasse, samt Kabel und Optik, anstelle des Katalogpreises.</translation>
    </message>
    <message>
        <source>The medium for this class of links alone. Where it does not reach, the cheapest that does is used and counted.</source>
        <translation>Das Medium nur für diese Link-Klasse. Wo es nicht reicht, wird das günstigste ausreichende verwendet und gezählt.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>How each link&apos;s medium follows from its routed length.</source>
        <translation>Wie sich das Medium jedes Links aus seiner Verlegelänge ergibt.</translation>
    </message>
    <message>
        <source>The plug, at speeds that are sold with two.</source>
        <translation>Der Stecker, bei Datenraten, für die es zwei gibt.</translation>
    </message>
    <message>
        <source>Nodes&apos; ports</source>
        <translation>Ports der Knoten</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>What the fabric is for. A finding then says if its ratio is too thin for that.</source>
        <translation>Wofür die Fabric dient. Ein Befund meldet dann, wenn ihr Verhältnis dafür zu knapp ist.</translation>
    </message>
    <message>
        <source>What assigns addresses and routes on InfiniBand.</source>
        <translation>Was bei InfiniBand Adressen und Routen vergibt.</translation>
    </message>
    <message>
        <source>With a standby</source>
        <translation>Mit Standby</translation>
    </message>
    <message>
        <source>A second machine takes over when the first fails.</source>
        <translation>Eine zweite Maschine übernimmt, wenn die erste ausfällt.</translation>
    </message>
    <message>
        <source>Telemetry is required</source>
        <translation>Telemetrie erforderlich</translation>
    </message>
    <message>
        <source>The manager itself must watch congestion and health, which makes UFM the advised one.</source>
        <translation>Der Manager selbst muss Überlast und Zustand überwachen, daher wird UFM empfohlen.</translation>
    </message>
    <message>
        <source>Reserve ports for managers</source>
        <translation>Ports für Manager reservieren</translation>
    </message>
    <message>
        <source>Run OpenSM on a node</source>
        <translation>OpenSM auf einem Knoten</translation>
    </message>
    <message>
        <source>Between racks, links of this class run through patch cords, panels and trunks, and so on fibre.</source>
        <translation>Zwischen Racks laufen Links dieser Klasse über Patchkabel, Patchfelder und Trunkkabel, also über Glasfaser.</translation>
    </message>
    <message>
        <source>Each panel adds mated connections, and a transceiver&apos;s reach allows for four.</source>
        <translation>Jedes Patchfeld fügt Steckverbindungen hinzu, und die Reichweite eines Transceivers lässt vier zu.</translation>
    </message>
    <message>
        <source>With a cross-connect</source>
        <translation>Mit Cross-Connect</translation>
    </message>
    <message>
        <source>Two more panels and a jumper at the upper end, where links can be patched without touching the switches.</source>
        <translation>Zwei weitere Patchfelder und ein Rangierkabel am oberen Ende, wo sich Links ohne Eingriff an den Switches umpatchen lassen.</translation>
    </message>
    <message>
        <source>%1 is not a list of extents. Write whole numbers, such as 8 x 8 x 4.</source>
        <translation>%1 ist keine Liste von Kantenlängen. Schreiben Sie ganze Zahlen, etwa 8 x 8 x 4.</translation>
    </message>
    <message>
        <source>%1 is not a whole or a half rack unit, such as 0.5, 1 or 2.</source>
        <translation>%1 ist keine Angabe in ganzen oder halben Höheneinheiten, etwa 0.5, 1 oder 2.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The title of the workbook and the drawings.</source>
        <translation>Der Titel der Arbeitsmappe und der Zeichnungen.</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>For the cover of the proposal, and the workbook.</source>
        <translation>Für das Deckblatt des Angebots und die Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Who prepared the proposal.</source>
        <translation>Wer das Angebot erstellt hat.</translation>
    </message>
    <message>
        <source>Node names</source>
        <translation>Knotennamen</translation>
    </message>
    <message>
        <source>A pattern such as {group}{n:3}. It can also use {rack}, {unit}, {row} and {hall}. Empty gives the usual names.</source>
        <translation>Ein Muster wie {group}{n:3}. Möglich sind auch {rack}, {unit}, {row} und {hall}. Leer ergibt die üblichen Namen.</translation>
    </message>
    <message>
        <source>Switch names</source>
        <translation>Switch-Namen</translation>
    </message>
    <message>
        <source>A pattern such as {rack}-{role}{unit:2}. It can also use {n}, {fabric}, {plane}, {tier}, {pod}, {row} and {hall}.</source>
        <translation>Ein Muster wie {rack}-{role}{unit:2}. Möglich sind auch {n}, {fabric}, {plane}, {tier}, {pod}, {row} und {hall}.</translation>
    </message>
    <message>
        <source>Cable names</source>
        <translation>Kabelnamen</translation>
    </message>
    <message>
        <source>A pattern such as W{n:5}. It can also use {fabric}, {class}, and {a_rack}, {a_unit}, {a_device} and {a_port}, or the same with b.</source>
        <translation>Ein Muster wie W{n:5}. Möglich sind auch {fabric}, {class} sowie {a_rack}, {a_unit}, {a_device} und {a_port}, oder dieselben mit b.</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Ersatzteile</translation>
    </message>
    <message>
        <source>Extra switches, cables, fibres and transceivers, rounded up on each line.</source>
        <translation>Zusätzliche Switches, Kabel, Glasfasern und Transceiver, je Position aufgerundet.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Your unit prices, by part.</source>
        <translation>Ihre Stückpreise, je Teil.</translation>
    </message>
    <message>
        <source>Node groups</source>
        <translation>Knotengruppen</translation>
    </message>
    <message>
        <source>Sets of nodes that are alike.</source>
        <translation>Gruppen gleichartiger Knoten.</translation>
    </message>
    <message>
        <source>Fabrics</source>
        <translation>Fabrics</translation>
    </message>
    <message>
        <source>Separate networks on one floor.</source>
        <translation>Getrennte Netze auf einer Stellfläche.</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>The rack sets width, height and power limit, and so the nodes a rack and every length.</source>
        <translation>Das Rack bestimmt Breite, Höhe und Leistungsgrenze und damit die Knoten je Rack und alle Längen.</translation>
    </message>
    <message>
        <source>Network rack</source>
        <translation>Netzwerkrack</translation>
    </message>
    <message>
        <source>The rack for switches that do not stand with their hosts.</source>
        <translation>Das Rack für Switches, die nicht bei ihren Hosts stehen.</translation>
    </message>
    <message>
        <source>Racks a row</source>
        <translation>Racks je Reihe</translation>
    </message>
    <message>
        <source>Compute racks in a row; network racks come on top. Auto makes the floor about square.</source>
        <translation>Compute-Racks in einer Reihe; Netzwerkracks kommen hinzu. Auto macht die Stellfläche etwa quadratisch.</translation>
    </message>
    <message>
        <source>Row pitch</source>
        <translation>Reihenabstand</translation>
    </message>
    <message>
        <source>The distance from one row to the next: a rack&apos;s depth and an aisle.</source>
        <translation>Der Abstand von einer Reihe zur nächsten: eine Racktiefe und ein Gang.</translation>
    </message>
    <message>
        <source>Rise to tray</source>
        <translation>Höhe bis Kabeltrasse</translation>
    </message>
    <message>
        <source>The cable from a port up to the tray, counted at both ends of a link between racks.</source>
        <translation>Das Kabel von einem Port hinauf zur Kabeltrasse, gezählt an beiden Enden eines Links zwischen Racks.</translation>
    </message>
    <message>
        <source>Slack factor</source>
        <translation>Reservefaktor</translation>
    </message>
    <message>
        <source>Every route is multiplied by this, for bends and dressing. 1.15 adds 15%.</source>
        <translation>Jeder Kabelweg wird hiermit multipliziert, für Bögen und Kabelführung. 1,15 schlägt 15 % auf.</translation>
    </message>
    <message>
        <source>Power a rack</source>
        <translation>Leistung je Rack</translation>
    </message>
    <message>
        <source>The most that one rack may draw.</source>
        <translation>Die Leistung, die ein Rack höchstens aufnehmen darf.</translation>
    </message>
    <message>
        <source>Cables pass between racks</source>
        <translation>Kabel direkt zwischen Racks</translation>
    </message>
    <message>
        <source>Cables go straight through the side into a neighbouring rack, which brings it within copper reach.</source>
        <translation>Kabel führen direkt durch die Seite ins Nachbarrack, das so in Kupferreichweite liegt.</translation>
    </message>
    <message>
        <source>Racks a hall</source>
        <translation>Racks je Halle</translation>
    </message>
    <message>
        <source>The compute racks that one hall holds; network racks come on top. A pod or a group stays within one hall. Empty means one hall.</source>
        <translation>Die Compute-Racks, die eine Halle fasst; Netzwerkracks kommen hinzu. Ein Pod oder eine Gruppe bleibt in einer Halle. Leer bedeutet eine Halle.</translation>
    </message>
    <message>
        <source>Between halls</source>
        <translation>Zwischen Hallen</translation>
    </message>
    <message>
        <source>The cable run from the last rack of one hall to the first of the next. Halls stand in a line.</source>
        <translation>Der Kabelweg vom letzten Rack einer Halle zum ersten der nächsten. Die Hallen stehen in einer Linie.</translation>
    </message>
    <message>
        <source>Racks in plain order</source>
        <translation>Racks der Reihe nach</translation>
    </message>
    <message>
        <source>Fill the rows in the order of the switches. Otherwise a group or a block of a grid stands together, where that shortens the cables.</source>
        <translation>Die Reihen in der Reihenfolge der Switches füllen. Sonst steht eine Gruppe oder ein Block eines Gitters beisammen, wo das die Kabel verkürzt.</translation>
    </message>
    <message>
        <source>Blocked positions</source>
        <translation>Gesperrte Plätze</translation>
    </message>
    <message>
        <source>Slots where no rack can stand, such as columns and cooling units. The racks of that row move along.</source>
        <translation>Plätze, an denen kein Rack stehen kann, etwa wegen Säulen und Kühlgeräten. Die Racks dieser Reihe rücken weiter.</translation>
    </message>
    <message>
        <source>Measured lengths</source>
        <translation>Gemessene Längen</translation>
    </message>
    <message>
        <source>A length measured between two racks replaces the rule for every link between them. No slack is added.</source>
        <translation>Eine zwischen zwei Racks gemessene Länge ersetzt die Regel für jeden Link zwischen ihnen. Es wird keine Reserve zugeschlagen.</translation>
    </message>
    <message>
        <source>Taken off each unit price of this category, yours and placeholders alike.</source>
        <translation>Wird von jedem Stückpreis dieser Kategorie abgezogen, von Ihren Preisen wie von Platzhaltern.</translation>
    </message>
    <message>
        <source>The currency of the quote and of the prices that you enter.</source>
        <translation>Die Währung des Angebots und der Preise, die Sie eingeben.</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>Wechselkurs</translation>
    </message>
    <message>
        <source>What one US dollar costs in the quote&apos;s currency. It converts the catalog&apos;s prices.</source>
        <translation>Was ein US-Dollar in der Angebotswährung kostet. Damit werden die Katalogpreise umgerechnet.</translation>
    </message>
    <message>
        <source>Adapters on the bill</source>
        <translation>Adapter in Stückliste</translation>
    </message>
    <message>
        <source>Adds the network cards of nodes that come without them. A DGX has its own.</source>
        <translation>Ergänzt die Netzwerkkarten für Knoten, die ohne geliefert werden. Ein DGX hat eigene.</translation>
    </message>
    <message>
        <source>Racks on the bill</source>
        <translation>Racks in Stückliste</translation>
    </message>
    <message>
        <source>Adds every rack, but for those that rack-scale systems come in.</source>
        <translation>Ergänzt alle Racks außer denen, in denen Rack-Scale-Systeme geliefert werden.</translation>
    </message>
    <message>
        <source>Services and other lines</source>
        <translation>Services und Sonstiges</translation>
    </message>
    <message>
        <source>Lines of your own, such as installation, training or support.</source>
        <translation>Eigene Positionen, etwa Installation, Schulung oder Support.</translation>
    </message>
    <message>
        <source>Purchase links</source>
        <translation>Bezugsquellen</translation>
    </message>
    <message>
        <source>Where to buy a part. The bill and the workbook link to it.</source>
        <translation>Wo ein Teil zu kaufen ist. Stückliste und Arbeitsmappe verlinken darauf.</translation>
    </message>
    <message>
        <source>Years of running</source>
        <translation>Betriebsjahre</translation>
    </message>
    <message>
        <source>Adds the fabric&apos;s power and support over this many years, beside the total. Empty leaves them out.</source>
        <translation>Weist Strom und Support der Fabric für so viele Jahre neben der Gesamtsumme aus. Bleibt das Feld leer, entfallen sie.</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Preis je kWh</translation>
    </message>
    <message>
        <source>In the quote&apos;s currency.</source>
        <translation>In der Angebotswährung.</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>The site&apos;s power over its equipment&apos;s. 1.3 adds 30% for cooling and losses.</source>
        <translation>Leistung des Standorts geteilt durch die seiner Geräte. 1,3 schlägt 30 % für Kühlung und Verluste auf.</translation>
    </message>
    <message>
        <source>Support a year</source>
        <translation>Support pro Jahr</translation>
    </message>
    <message>
        <source>A share of what the switches, managers and licences cost.</source>
        <translation>Ein Anteil der Kosten für Switches, Manager und Lizenzen.</translation>
    </message>
    <message>
        <source>Node name</source>
        <translation>Knotenname</translation>
    </message>
    <message>
        <source>Nodes are named after this, with a number.</source>
        <translation>Die Knoten erhalten diesen Namen und eine Nummer.</translation>
    </message>
    <message>
        <source>The servers to connect. They take space and power, but are not priced.</source>
        <translation>Die anzuschließenden Server. Sie brauchen Platz und Strom, werden aber nicht bepreist.</translation>
    </message>
    <message>
        <source>Grows to</source>
        <translation>Ausbau auf</translation>
    </message>
    <message>
        <source>The final number of nodes. The fabric and the floor are laid out for it now, so that no cable ever moves; what today&apos;s nodes do not need is bought later.</source>
        <translation>Die Knotenzahl im Endausbau. Fabric und Stellfläche werden schon jetzt dafür geplant, damit nie ein Kabel umgesteckt wird; was die heutigen Knoten nicht brauchen, wird später gekauft.</translation>
    </message>
    <message>
        <source>Node model</source>
        <translation>Knotenmodell</translation>
    </message>
    <message>
        <source>A system from the catalog brings its size, power, weight, adapters and cages.</source>
        <translation>Ein System aus dem Katalog bringt Größe, Leistung, Gewicht, Adapter und Schächte mit.</translation>
    </message>
    <message>
        <source>Node height</source>
        <translation>Knotenhöhe</translation>
    </message>
    <message>
        <source>The rack units that one node takes, in whole or half units.</source>
        <translation>Die Höheneinheiten, die ein Knoten belegt, in ganzen oder halben HE.</translation>
    </message>
    <message>
        <source>Node power</source>
        <translation>Knotenleistung</translation>
    </message>
    <message>
        <source>What one node draws, with its adapters and their optics.</source>
        <translation>Die Leistungsaufnahme eines Knotens samt Adaptern und deren Optik.</translation>
    </message>
    <message>
        <source>Node weight</source>
        <translation>Knotengewicht</translation>
    </message>
    <message>
        <source>What one node weighs.</source>
        <translation>Das Gewicht eines Knotens.</translation>
    </message>
    <message>
        <source>Nodes a rack</source>
        <translation>Knoten je Rack</translation>
    </message>
    <message>
        <source>Rack for these</source>
        <translation>Rack der Gruppe</translation>
    </message>
    <message>
        <source>A rack for this group other than the floor&apos;s.</source>
        <translation>Ein Rack für diese Gruppe, abweichend von dem der Stellfläche.</translation>
    </message>
    <message>
        <source>Power for these</source>
        <translation>Leistung der Gruppe</translation>
    </message>
    <message>
        <source>A power limit for this group&apos;s racks other than the floor&apos;s.</source>
        <translation>Eine Leistungsgrenze für die Racks dieser Gruppe, abweichend von der der Stellfläche.</translation>
    </message>
    <message>
        <source>Dual-homed to two leaves</source>
        <translation>Dual-Homing an zwei Leafs</translation>
    </message>
    <message>
        <source>A node&apos;s ports on a fabric alternate between two leaves, so that it outlives the loss of one.</source>
        <translation>Die Ports eines Knotens in einer Fabric gehen abwechselnd an zwei Leafs, sodass er den Ausfall eines Leafs übersteht.</translation>
    </message>
    <message>
        <source>Ports a node</source>
        <translation>Ports je Knoten</translation>
    </message>
    <message>
        <source>The adapter ports of one node on a fabric. Each is an endpoint with its own link.</source>
        <translation>Die Adapterports eines Knotens in einer Fabric. Jeder ist ein Endpunkt mit eigenem Link.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>The design has no options, so none is named %1.</source>
        <translation>Der Entwurf hat keine Optionen, also auch keine namens %1.</translation>
    </message>
    <message>
        <source>An option needs a name.</source>
        <translation>Eine Option braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already an option named %1.</source>
        <translation>Es gibt bereits eine Option namens %1.</translation>
    </message>
    <message>
        <source>A design holds up to %1 options.</source>
        <translation>Ein Entwurf fasst bis zu %1 Optionen.</translation>
    </message>
    <message>
        <source>The key %1 has no effect here. An option has its own name, nodes, fabrics and floor.</source>
        <translation>Der Schlüssel %1 hat hier keine Wirkung. Eine Option hat eigene Werte für name, nodes, fabrics und floor.</translation>
    </message>
    <message>
        <source>Option %1: %2</source>
        <translation>Option %1: %2</translation>
    </message>
    <message>
        <source>It needs nodes and fabrics, of its own or at the top of the file.</source>
        <translation>Sie braucht Knoten und Fabrics, eigene oder auf der obersten Ebene der Datei.</translation>
    </message>
    <message>
        <source>An option is an object with a name, as in %1.</source>
        <translation>Eine Option ist ein Objekt mit einem Namen, etwa %1.</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Stückpreis</translation>
    </message>
    <message>
        <source>Order code, if any</source>
        <translation>Ggf. Bestellnummer</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Webadresse</translation>
    </message>
    <message>
        <source>%1 does not start with https:// or http://.</source>
        <translation>%1 beginnt nicht mit https:// oder http://.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Stellplatz</translation>
    </message>
    <message>
        <source>Slots wide</source>
        <translation>Breite in Plätzen</translation>
    </message>
    <message>
        <source>What is there</source>
        <translation>Was dort steht</translation>
    </message>
    <message>
        <source>From rack</source>
        <translation>Von Rack</translation>
    </message>
    <message>
        <source>To rack</source>
        <translation>Zu Rack</translation>
    </message>
    <message>
        <source>Length, m</source>
        <translation>Länge, m</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4.</source>
        <translation>%1 ist %2, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>%1 is empty. Give it a name.</source>
        <translation>%1 ist leer. Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>The name %1 is too like %2 to tell their devices apart. Choose another.</source>
        <translation>Der Name %1 ist %2 zu ähnlich, um die Geräte zu unterscheiden. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The nodes %1 have no port on any fabric. Give them at least one.</source>
        <translation>Die Knoten %1 haben in keiner Fabric einen Port. Geben Sie ihnen mindestens einen.</translation>
    </message>
    <message>
        <source>No node has a port on the fabric %1. Give some nodes one, or remove the fabric.</source>
        <translation>Kein Knoten hat einen Port in der Fabric %1. Geben Sie einigen Knoten einen, oder entfernen Sie die Fabric.</translation>
    </message>
    <message>
        <source>The design has %1 host ports, and the limit is %2. Use fewer nodes or ports.</source>
        <translation>Der Entwurf hat %1 Host-Ports, die Grenze liegt bei %2. Verwenden Sie weniger Knoten oder Ports.</translation>
    </message>
    <message>
        <source>The price of %1 is %2, but must be from 0 to %3.</source>
        <translation>Der Preis von %1 ist %2, muss aber zwischen 0 und %3 liegen.</translation>
    </message>
    <message>
        <source>The final size of %1 is below today&apos;s %2 nodes.</source>
        <translation>Der Endausbau von %1 liegt unter den heutigen %2 Knoten.</translation>
    </message>
    <message>
        <source>Plan no growth</source>
        <translation>Keinen Ausbau planen</translation>
    </message>
    <message>
        <source>%1 is not a currency. Write its three-letter code, such as USD or EUR.</source>
        <translation>%1 ist keine Währung. Geben Sie den dreistelligen Buchstabencode an, etwa USD oder EUR.</translation>
    </message>
    <message>
        <source>The design has no nodes. Add some, as in &quot;nodes&quot;: [{&quot;count&quot;: 128}].</source>
        <translation>Der Entwurf hat keine Knoten. Fügen Sie welche hinzu, etwa mit &quot;nodes&quot;: [{&quot;count&quot;: 128}].</translation>
    </message>
    <message>
        <source>The design has no fabric. Add one, as in &quot;fabrics&quot;: [{&quot;speed&quot;: &quot;NDR&quot;}].</source>
        <translation>Der Entwurf hat keine Fabric. Fügen Sie eine hinzu, etwa mit &quot;fabrics&quot;: [{&quot;speed&quot;: &quot;NDR&quot;}].</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged.</source>
        <translation>%1 ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The file has no node.</source>
        <translation>Die Datei enthält keinen Knoten.</translation>
    </message>
    <message>
        <source>%1 is not output of ibnetdiscover or iblinkinfo, and nor is any later line.</source>
        <translation>%1 ist keine Ausgabe von ibnetdiscover oder iblinkinfo, ebenso wenig eine der folgenden Zeilen.</translation>
    </message>
    <message>
        <source>The file ends before any link. It is probably cut short.</source>
        <translation>Die Datei endet vor dem ersten Link. Sie ist vermutlich abgeschnitten.</translation>
    </message>
    <message>
        <source>This is output of %1, after that of %2. Give one of them alone.</source>
        <translation>Dies ist eine Ausgabe von %1, die auf eine von %2 folgt. Geben Sie nur eine davon an.</translation>
    </message>
    <message>
        <source>%1 is listed twice. The file may hold two dumps.</source>
        <translation>%1 ist doppelt aufgeführt. Die Datei enthält möglicherweise zwei Dumps.</translation>
    </message>
    <message>
        <source>Two nodes have %1, so links cannot be followed. Use iblinkinfo -l or ibnetdiscover, which give GUIDs.</source>
        <translation>Zwei Knoten haben %1, daher lassen sich die Links nicht verfolgen. Verwenden Sie iblinkinfo -l oder ibnetdiscover, die GUIDs ausgeben.</translation>
    </message>
    <message>
        <source>The link leads to %1, which the file does not list. It is probably cut short.</source>
        <translation>Der Link führt zu %1, was in der Datei fehlt. Sie ist vermutlich abgeschnitten.</translation>
    </message>
    <message>
        <source>Port %1 is listed twice. The file may hold two dumps.</source>
        <translation>Port %1 ist doppelt aufgeführt. Die Datei enthält möglicherweise zwei Dumps.</translation>
    </message>
    <message>
        <source>Port %1 of %2 does not list this link back. The file is probably cut short.</source>
        <translation>Port %1 von %2 führt diesen Link nicht in Gegenrichtung auf. Die Datei ist vermutlich abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 has %2 MB, and a dump may have up to %3.</source>
        <translation>%1 hat %2 MB, ein Dump darf höchstens %3 haben.</translation>
    </message>
    <message>
        <source>Line %1: %2 is not a GUID or a name followed by the plan&apos;s name.</source>
        <translation>Zeile %1: %2 ist keine GUID und kein Name, gefolgt vom Namen im Plan.</translation>
    </message>
    <message>
        <source>Line %1: %2 is already mapped to %3.</source>
        <translation>Zeile %1: %2 ist bereits %3 zugeordnet.</translation>
    </message>
    <message>
        <source>%1 has %2 links, and an InfiniBand switch can number up to %3. Make it a director, or use fewer ports.</source>
        <translation>%1 hat %2 Links, ein InfiniBand-Switch kann aber höchstens %3 nummerieren. Machen Sie daraus einen Director, oder verwenden Sie weniger Ports.</translation>
    </message>
    <message>
        <source>The chips of %1 would have over %2 ports with its splitters.</source>
        <translation>Die Chips von %1 hätten mit den Splitterkabeln über %2 Ports.</translation>
    </message>
    <message>
        <source>This applies to InfiniBand only, and %1 is Ethernet.</source>
        <translation>Dies gilt nur für InfiniBand, und %1 ist Ethernet.</translation>
    </message>
    <message>
        <source>the fabric %1</source>
        <translation>die Fabric %1</translation>
    </message>
    <message>
        <source>every fabric of the design</source>
        <translation>jede Fabric des Entwurfs</translation>
    </message>
    <message>
        <source>Remove the cable from %1 to %2, port %3. It joins this subnet to %4.</source>
        <translation>Entfernen Sie das Kabel von %1 zu %2, Port %3. Es verbindet dieses Subnetz mit %4.</translation>
    </message>
    <message>
        <source>Remove the cable between %1 and %2.</source>
        <translation>Entfernen Sie das Kabel zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>%1 %2 port %3</source>
        <translation>%1 %2 Port %3</translation>
    </message>
    <message>
        <source>Reseat or replace the cable between %1 and %2: it runs at %3, not %4.</source>
        <translation>Stecken Sie das Kabel zwischen %1 und %2 neu ein oder ersetzen Sie es: Es läuft mit %3 statt %4.</translation>
    </message>
    <message>
        <source>At %1 %2, move the end in port %3 to port %4.</source>
        <translation>Stecken Sie an %1 %2 das Ende von Port %3 auf Port %4 um.</translation>
    </message>
    <message>
        <source>Move the end in %1 to %2.</source>
        <translation>Stecken Sie das Ende von %1 auf %2 um.</translation>
    </message>
    <message>
        <source>%1 Its other end stays in %2.</source>
        <translation>%1 Das andere Ende bleibt in %2.</translation>
    </message>
    <message>
        <source>Patch %1 to %2, through the trunk %3.</source>
        <translation>Patchen Sie %1 über das Trunkkabel %3 auf %2.</translation>
    </message>
    <message>
        <source>Connect %1 to %2, with %3.</source>
        <translation>Verbinden Sie %1 und %2 mit %3.</translation>
    </message>
    <message>
        <source>The link within the director from %1 to %2 is down.</source>
        <translation>Der Link von %1 zu %2 innerhalb des Directors ist ausgefallen.</translation>
    </message>
    <message>
        <source>Miswired</source>
        <translation>Falsch verkabelt</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Überzählig</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>%1: %2 more classes have better ratios. The workbook lists all.</source>
        <translation>%1: %2 weitere Klassen haben bessere Verhältnisse. Die Arbeitsmappe führt alle auf.</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>%1 end to end (exact).</source>
        <translation>%1 Ende zu Ende (exakt).</translation>
    </message>
    <message>
        <source>%1 end to end (exact). The thinnest tier: %2.</source>
        <translation>%1 Ende zu Ende (exakt). Die schmalste Ebene: %2.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Links down</source>
        <translation>Downlinks</translation>
    </message>
    <message>
        <source>Links up</source>
        <translation>Uplinks</translation>
    </message>
    <message>
        <source>By ports</source>
        <translation>Nach Ports</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>The leaves are not oversubscribed, but the tier above them is. A datasheet&apos;s 1:1 at the leaf hides this.</source>
        <translation>Die Leafs sind nicht überbucht, wohl aber die Ebene darüber. Ein 1:1 am Leaf im Datenblatt verdeckt das.</translation>
    </message>
    <message>
        <source>In a node</source>
        <translation>Im Knoten</translation>
    </message>
    <message>
        <source>From the accelerators&apos; own interconnect it is %1: traffic that leaves a node has that much less.</source>
        <translation>Vom eigenen Interconnect der Beschleuniger aus sind es %1: So viel weniger Bandbreite hat Verkehr, der einen Knoten verlässt.</translation>
    </message>
    <message>
        <source>The switches are those of one of %1 planes or unjoined rails. All together take in %2 and carry %3 up from their first tier.</source>
        <translation>Gezeigt sind die Switches einer von %1 Planes oder getrennten Rails. Alle zusammen nehmen %2 auf und führen %3 von ihrer ersten Ebene aufwärts.</translation>
    </message>
    <message>
        <source>Rebuild at %1</source>
        <translation>Mit %1 neu auslegen</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Uplinks of the fullest switch</source>
        <translation>Uplinks des vollsten Switches</translation>
    </message>
    <message>
        <source>An endpoint&apos;s share</source>
        <translation>Anteil je Endpunkt</translation>
    </message>
    <message>
        <source>Usable at %1</source>
        <translation>Nutzbar bei %1</translation>
    </message>
    <message>
        <source>To reach %1</source>
        <translation>Nötig für %1</translation>
    </message>
    <message>
        <source>met</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>%1 more {1:link|links}</source>
        <translation>%1 {1:weiterer Link|weitere Links}</translation>
    </message>
    <message>
        <source>%1 more; %2 {2:port is|ports are} free</source>
        <translation>%1 mehr; %2 {2:Port ist|Ports sind} frei</translation>
    </message>
    <message>
        <source>%1 more, but %2 {2:port is|ports are} free</source>
        <translation>%1 mehr, aber %2 {2:Port ist|Ports sind} frei</translation>
    </message>
    <message>
        <source>What %1 suits</source>
        <translation>Wofür sich %1 eignet</translation>
    </message>
    <message>
        <source>wants %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>These are rules of thumb. Give the fabric a workload, and a finding says when it does not suit.</source>
        <translation>Dies sind Faustregeln. Geben Sie der Fabric einen Workload, dann meldet ein Befund, wenn sie nicht dazu passt.</translation>
    </message>
    <message>
        <source>%1 by bandwidth</source>
        <translation>%1 nach Bandbreite</translation>
    </message>
    <message>
        <source>Capacity down</source>
        <translation>Kapazität abwärts</translation>
    </message>
    <message>
        <source>Capacity up</source>
        <translation>Kapazität aufwärts</translation>
    </message>
    <message>
        <source>An endpoint&apos;s share of it</source>
        <translation>Anteil je Endpunkt daran</translation>
    </message>
    <message>
        <source>Uplinks to add for %1</source>
        <translation>Zusätzliche Uplinks für %1</translation>
    </message>
    <message>
        <source>All figures are exact, over all planes, and without the failed uplinks.</source>
        <translation>Alle Werte sind exakt, über alle Planes und ohne die ausgefallenen Uplinks.</translation>
    </message>
    <message>
        <source>What a thinner fabric saves, and what it loses</source>
        <translation>Was eine schmalere Fabric spart und was sie einbüßt</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>Wie gebaut</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Ersparnis</translation>
    </message>
    <message>
        <source>If a spine dies</source>
        <translation>Bei Spine-Ausfall</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Zeitverlust</translation>
    </message>
    <message>
        <source>That is worth</source>
        <translation>Gegenwert</translation>
    </message>
    <message>
        <source>Pays below</source>
        <translation>Lohnt unter</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>Dieser Entwurf</translation>
    </message>
    <message>
        <source>%1 fat-tree</source>
        <translation>%1-Fat-Tree</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Gb/s each</source>
        <translation>Gb/s je Link</translation>
    </message>
    <message>
        <source>Down (Gb/s)</source>
        <translation>Abwärts (Gb/s)</translation>
    </message>
    <message>
        <source>Up (Gb/s)</source>
        <translation>Aufwärts (Gb/s)</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Wie geplant</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 von %3</translation>
    </message>
    <message>
        <source>A single switch has no uplinks, and so no ratio.</source>
        <translation>Ein einzelner Switch hat keine Uplinks und daher kein Verhältnis.</translation>
    </message>
    <message>
        <source>Each row is one switch or group of its class. Before substituting a part, enter its links in the blue cells and compare the ratio with the plan&apos;s.</source>
        <translation>Jede Zeile ist ein Switch oder eine Gruppe der jeweiligen Klasse. Bevor Sie ein Teil ersetzen, tragen Sie seine Links in die blauen Zellen ein und vergleichen Sie das Verhältnis mit dem des Plans.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Länge (m)</translation>
    </message>
    <message>
        <source>To order</source>
        <translation>Bestellmenge</translation>
    </message>
    <message>
        <source>List price</source>
        <translation>Listenpreis</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Rabatt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Price basis</source>
        <translation>Preisbasis</translation>
    </message>
    <message>
        <source>The part&apos;s code is</source>
        <translation>Die Artikelnummer ist</translation>
    </message>
    <message>
        <source>Where to buy</source>
        <translation>Bezugsquelle</translation>
    </message>
    <message>
        <source>Total, %1</source>
        <translation>Gesamt, %1</translation>
    </message>
    <message>
        <source>Subtotal: %1</source>
        <translation>Zwischensumme: %1</translation>
    </message>
    <message>
        <source>Subtotal: fabric %1</source>
        <translation>Zwischensumme: Fabric %1</translation>
    </message>
    <message>
        <source>Subtotal: racks and services</source>
        <translation>Zwischensumme: Racks und Services</translation>
    </message>
    <message>
        <source>Placeholder %1</source>
        <translation>Platzhalter %1</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>Laut Angebot</translation>
    </message>
    <message>
        <source>In the link&apos;s price</source>
        <translation>Im Linkpreis enthalten</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Pauschal</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>The two bills are the same.</source>
        <translation>Die beiden Stücklisten sind gleich.</translation>
    </message>
    <message>
        <source>The total goes from %1 to %2: %3. What is removed is counted at its full price.</source>
        <translation>Die Gesamtsumme ändert sich von %1 auf %2: %3. Was entfällt, wird zum vollen Preis gerechnet.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>%1  becomes  %2</source>
        <translation>%1  wird zu  %2</translation>
    </message>
    <message>
        <source>%1 more are not shown here. The change order&apos;s workbook lists them all.</source>
        <translation>%1 weitere werden hier nicht gezeigt. Die Arbeitsmappe des Änderungsauftrags führt alle auf.</translation>
    </message>
    <message>
        <source>Keep %1 {1:cable|cables}, remove %2, move %3 and add %4.</source>
        <translation>%1 {1:Kabel|Kabel} behalten, %2 entfernen, %3 umstecken und %4 hinzufügen.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 zu %2</translation>
    </message>
    <message>
        <source>Price before</source>
        <translation>Preis vorher</translation>
    </message>
    <message>
        <source>Price after</source>
        <translation>Preis nachher</translation>
    </message>
    <message>
        <source>Quantities include spares.</source>
        <translation>Die Mengen enthalten Ersatzteile.</translation>
    </message>
    <message>
        <source>What is removed is counted at its full price.</source>
        <translation>Was entfällt, wird zum vollen Preis gerechnet.</translation>
    </message>
    <message>
        <source>Some prices are placeholders, dated %1. They are not a quote.</source>
        <translation>Einige Preise sind Platzhalter, Stand %1. Sie sind kein Angebot.</translation>
    </message>
    <message>
        <source>End A before</source>
        <translation>Ende A vorher</translation>
    </message>
    <message>
        <source>End B before</source>
        <translation>Ende B vorher</translation>
    </message>
    <message>
        <source>End A after</source>
        <translation>Ende A nachher</translation>
    </message>
    <message>
        <source>End B after</source>
        <translation>Ende B nachher</translation>
    </message>
    <message>
        <source>Change order: %1</source>
        <translation>Änderungsauftrag: %1</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>Anschaffung</translation>
    </message>
    <message>
        <source>Bought later</source>
        <translation>Späterer Kauf</translation>
    </message>
    <message>
        <source>Running cost</source>
        <translation>Betriebskosten</translation>
    </message>
    <message>
        <source>Energy a year</source>
        <translation>Energie pro Jahr</translation>
    </message>
    <message>
        <source>Purchase and %1 {1:year|years}</source>
        <translation>Anschaffung und %1 {1:Jahr|Jahre}</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Rails and planes</source>
        <translation>Rails und Planes</translation>
    </message>
    <message>
        <source>No rails, %2 {2:plane|planes}</source>
        <translation>Keine Rails, %2 {2:Plane|Planes}</translation>
    </message>
    <message>
        <source>%1 unjoined rails, %2 {2:plane|planes}</source>
        <translation>%1 getrennte Rails, %2 {2:Plane|Planes}</translation>
    </message>
    <message>
        <source>%1 rails, %2 {2:plane|planes}</source>
        <translation>%1 Rails, %2 {2:Plane|Planes}</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Nicht zutreffend</translation>
    </message>
    <message>
        <source>In short</source>
        <translation>In Kürze</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Performance</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Throughput is a ceiling from link loads. %1</source>
        <translation>Der Durchsatz ist eine Obergrenze aus den Linklasten. %1</translation>
    </message>
    <message>
        <source>Uniform traffic flatters every family but the fat-tree. The bisection shows the difference.</source>
        <translation>Gleichverteilter Verkehr begünstigt jede Familie außer dem Fat-Tree. Die Bisektion zeigt den Unterschied.</translation>
    </message>
    <message>
        <source>Costs and counts are today&apos;s, and performance is that of the final size.</source>
        <translation>Kosten und Stückzahlen gelten für heute, die Performance für den Endausbau.</translation>
    </message>
    <message>
        <source>Unjoined rails are rated within one rail. Traffic between rails must cross a node.</source>
        <translation>Getrennte Rails werden innerhalb einer Rail bewertet. Verkehr zwischen Rails muss durch einen Knoten.</translation>
    </message>
    <message>
        <source>Options compared</source>
        <translation>Optionen im Vergleich</translation>
    </message>
    <message>
        <source>* The options differ. Changes are against the first.</source>
        <translation>* Die Optionen unterscheiden sich. Änderungen beziehen sich auf die erste.</translation>
    </message>
    <message>
        <source>Nothing is bought later: no node group has a final size.</source>
        <translation>Nichts wird später gekauft: Keine Knotengruppe hat einen Endausbau.</translation>
    </message>
    <message>
        <source>No link moves: no node group has a final size.</source>
        <translation>Kein Link wird umgesteckt: Keine Knotengruppe hat einen Endausbau.</translation>
    </message>
    <message>
        <source>The export could not be written.</source>
        <translation>Der Export konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Links: %1.</source>
        <translation>Links: %1.</translation>
    </message>
    <message>
        <source>Tiers are inferred: a leaf has hosts, and any other switch is one above its nearest leaf.</source>
        <translation>Die Ebenen sind abgeleitet: Ein Leaf hat Hosts, und jeder andere Switch liegt je Hop eine Ebene über seinem nächsten Leaf.</translation>
    </message>
    <message>
        <source>%1 {1:link joins|links join} switches of one tier, and {1:counts|count} as up at both ends.</source>
        <translation>%1 {1:Link verbindet|Links verbinden} Switches derselben Ebene und {1:zählt|zählen} an beiden Enden als Uplink.</translation>
    </message>
    <message>
        <source>%1 {1:host is|hosts are} on a switch above the leaves.</source>
        <translation>%1 {1:Host hängt|Hosts hängen} an einem Switch oberhalb der Leafs.</translation>
    </message>
    <message>
        <source>%1 aggregation {1:node is|nodes are} within switches, and not counted as hosts.</source>
        <translation>%1 Aggregationsknoten {1:liegt|liegen} in Switches und {1:zählt nicht als Host|zählen nicht als Hosts}.</translation>
    </message>
    <message>
        <source>%1 {1:cable leads|cables lead} from a switch back to itself.</source>
        <translation>%1 {1:Kabel führt|Kabel führen} von einem Switch zu ihm selbst zurück.</translation>
    </message>
    <message>
        <source>%1 other {1:line was|lines were} skipped, such as the tool&apos;s own messages.</source>
        <translation>%1 weitere {1:Zeile wurde|Zeilen wurden} übersprungen, etwa Meldungen des Tools selbst.</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Paths cannot be measured: the switches have no hosts, or are not all joined.</source>
        <translation>Die Pfade lassen sich nicht messen: Die Switches haben keine Hosts oder sind nicht alle verbunden.</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1 bis %2, Mittel %3</translation>
    </message>
    <message>
        <source>Most hops</source>
        <translation>Hops, maximal</translation>
    </message>
    <message>
        <source>Mean hops</source>
        <translation>Hops im Mittel</translation>
    </message>
    <message>
        <source>Links to other switches</source>
        <translation>Links zu anderen Switches</translation>
    </message>
    <message>
        <source>Shortest routes</source>
        <translation>Kürzeste Routen</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>Bisektion</translation>
    </message>
    <message>
        <source>%1 {1:link|links}</source>
        <translation>%1 {1:Link|Links}</translation>
    </message>
    <message>
        <source>%1 more are not shown here. Save the list to see them all.</source>
        <translation>%1 weitere werden hier nicht gezeigt. Speichern Sie die Liste, um alle zu sehen.</translation>
    </message>
    <message>
        <source>%1 {1:switch|switches} in %2 {2:tier|tiers}, %3 host {3:port|ports} and %4 {4:link|links}, from %5</source>
        <translation>%1 {1:Switch|Switches} in %2 {2:Ebene|Ebenen}, %3 {3:Host-Port|Host-Ports} und %4 {4:Link|Links}, aus %5</translation>
    </message>
    <message>
        <source>%1 is wired as planned</source>
        <translation>%1 ist wie geplant verkabelt</translation>
    </message>
    <message>
        <source>%1 differs from the plan</source>
        <translation>%1 weicht vom Plan ab</translation>
    </message>
    <message>
        <source>%1 of %2 planned {2:link|links} {1:is|are} right.</source>
        <translation>%1 von %2 geplanten {2:Link|Links} {1:ist|sind} korrekt.</translation>
    </message>
    <message>
        <source>%1 %2 cannot be checked until the nodes below are matched.</source>
        <translation>%1 Für %2 ist die Prüfung erst möglich, wenn die Knoten unten zugeordnet sind.</translation>
    </message>
    <message>
        <source>Found, but not matched</source>
        <translation>Gefunden, aber nicht zugeordnet</translation>
    </message>
    <message>
        <source>No planned device has the name, or several nodes claim it. A name map can say which is which.</source>
        <translation>Kein geplantes Gerät hat diesen Namen, oder mehrere Knoten beanspruchen ihn. Eine Namenszuordnung kann das klären.</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Planned, but not found</source>
        <translation>Geplant, aber nicht gefunden</translation>
    </message>
    <message>
        <source>it has no way to write a backslash.</source>
        <translation>ein Backslash lässt sich dort nicht schreiben.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Traffic: %1. Routing: %2.</source>
        <translation>Verkehr: %1. Routing: %2.</translation>
    </message>
    <message>
        <source>%1-port director</source>
        <translation>%1-Port-Director</translation>
    </message>
    <message>
        <source>%1-port</source>
        <translation>%1 Ports</translation>
    </message>
    <message>
        <source>%1-port, unmanaged</source>
        <translation>%1 Ports, unmanaged</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1, hosts at %2</source>
        <translation>%1, Hosts mit %2</translation>
    </message>
    <message>
        <source>Workbook (XLSX)</source>
        <translation>Arbeitsmappe (XLSX)</translation>
    </message>
    <message>
        <source>Bill of materials (CSV)</source>
        <translation>Stückliste (CSV)</translation>
    </message>
    <message>
        <source>Devices (CSV)</source>
        <translation>Geräte (CSV)</translation>
    </message>
    <message>
        <source>Links (CSV)</source>
        <translation>Links (CSV)</translation>
    </message>
    <message>
        <source>Racks (CSV)</source>
        <translation>Racks (CSV)</translation>
    </message>
    <message>
        <source>What is bought later (CSV)</source>
        <translation>Was später gekauft wird (CSV)</translation>
    </message>
    <message>
        <source>Links that growth moves (CSV)</source>
        <translation>Beim Ausbau umzusteckende Links (CSV)</translation>
    </message>
    <message>
        <source>Blank price list (XLSX)</source>
        <translation>Leere Preisliste (XLSX)</translation>
    </message>
    <message>
        <source>Blank price list (CSV)</source>
        <translation>Leere Preisliste (CSV)</translation>
    </message>
    <message>
        <source>Point to point, pull list and port maps (XLSX)</source>
        <translation>Punkt-zu-Punkt, Zugliste und Portbelegung (XLSX)</translation>
    </message>
    <message>
        <source>Cable labels (CSV)</source>
        <translation>Kabeletiketten (CSV)</translation>
    </message>
    <message>
        <source>OpenSM and ibsim (folder)</source>
        <translation>OpenSM und ibsim (Ordner)</translation>
    </message>
    <message>
        <source>Slurm (topology.conf)</source>
        <translation>Slurm (topology.conf)</translation>
    </message>
    <message>
        <source>NetBox (folder)</source>
        <translation>NetBox (Ordner)</translation>
    </message>
    <message>
        <source>NVIDIA cable validation (XLSX)</source>
        <translation>NVIDIA-Kabelvalidierung (XLSX)</translation>
    </message>
    <message>
        <source>Cumulus PTM, NVIDIA Air and Graphviz (DOT)</source>
        <translation>Cumulus PTM, NVIDIA Air und Graphviz (DOT)</translation>
    </message>
    <message>
        <source>Point to point</source>
        <translation>Punkt-zu-Punkt</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>%1 hall</source>
        <translation>%1 Halle</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 Reihe</translation>
    </message>
    <message>
        <source>%1 rack</source>
        <translation>%1 Rack</translation>
    </message>
    <message>
        <source>%1 unit</source>
        <translation>%1 HE</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 Gerät</translation>
    </message>
    <message>
        <source>%1 port</source>
        <translation>%1 Port</translation>
    </message>
    <message>
        <source>%1 cage</source>
        <translation>%1 Schacht</translation>
    </message>
    <message>
        <source>%1 optic</source>
        <translation>%1 Optik</translation>
    </message>
    <message>
        <source>%1 cord</source>
        <translation>%1 Patchkabel</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Routed (m)</source>
        <translation>Kabelweg (m)</translation>
    </message>
    <message>
        <source>Ordered (m)</source>
        <translation>Bestellt (m)</translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation>Abgenommen</translation>
    </message>
    <message>
        <source>Pull list</source>
        <translation>Zugliste</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>Gezogen</translation>
    </message>
    <message>
        <source>Port maps</source>
        <translation>Portbelegung</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Führt zu</translation>
    </message>
    <message>
        <source>Its port</source>
        <translation>Port dort</translation>
    </message>
    <message>
        <source>Its place</source>
        <translation>Position dort</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>%1 cannot take the name %2: %3 Change the name or its pattern.</source>
        <translation>%1 kann den Namen %2 nicht übernehmen: %3 Ändern Sie den Namen oder sein Muster.</translation>
    </message>
    <message>
        <source>it takes up to %1 characters, and a CSV file cannot safely start one with =, +, - or @.</source>
        <translation>erlaubt sind bis zu %1 Zeichen, und in einer CSV-Datei ist =, +, - oder @ am Anfang nicht sicher.</translation>
    </message>
    <message>
        <source>it takes up to 63 bytes, without quotes, #, @ or =.</source>
        <translation>erlaubt sind bis zu 63 Bytes, ohne Anführungszeichen, #, @ oder =.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made, or two subnets would share it. Rename a fabric.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen, oder zwei Subnetze würden ihn sich teilen. Benennen Sie eine Fabric um.</translation>
    </message>
    <message>
        <source>%1 (kW)</source>
        <translation>%1 (kW)</translation>
    </message>
    <message>
        <source>%1 (Gb/s)</source>
        <translation>%1 (Gb/s)</translation>
    </message>
    <message>
        <source>%1 (ns)</source>
        <translation>%1 (ns)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Rows in bold differ between the options. The other sheets are of the option &quot;%1&quot;.</source>
        <translation>Fett gesetzte Zeilen unterscheiden sich zwischen den Optionen. Die übrigen Blätter gelten für die Option „%1“.</translation>
    </message>
    <message>
        <source>%1 cannot be built: %2</source>
        <translation>%1 lässt sich nicht bauen: %2</translation>
    </message>
    <message>
        <source>%1 to more than 10¹⁵</source>
        <translation>%1 bis über 10¹⁵</translation>
    </message>
    <message>
        <source>%1 to %2; mean %3</source>
        <translation>%1 bis %2; Mittel %3</translation>
    </message>
    <message>
        <source>%1 {1:link|links}, %2</source>
        <translation>%1 {1:Link|Links}, %2</translation>
    </message>
    <message>
        <source>Paths stay within one of the %1 planes or unjoined rails.</source>
        <translation>Die Pfade bleiben innerhalb einer der %1 Planes oder getrennten Rails.</translation>
    </message>
    <message>
        <source>global</source>
        <translation>global</translation>
    </message>
    <message>
        <source>local</source>
        <translation>lokal</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Diameter, in hops</source>
        <translation>Durchmesser in Hops</translation>
    </message>
    <message>
        <source>Shortest routes a pair</source>
        <translation>Kürzeste Routen je Paar</translation>
    </message>
    <message>
        <source>Bisection, one way</source>
        <translation>Bisektion, eine Richtung</translation>
    </message>
    <message>
        <source>At this size, the estimates are from a sample of the switches.</source>
        <translation>Bei dieser Größe beruhen die Schätzungen auf einer Stichprobe der Switches.</translation>
    </message>
    <message>
        <source>This shape has no closed form. The bisection is the thinnest cut that METIS found, and a thinner one may exist.</source>
        <translation>Für diese Form gibt es keine geschlossene Formel. Die Bisektion ist der schmalste Schnitt, den METIS gefunden hat; es kann einen schmaleren geben.</translation>
    </message>
    <message>
        <source>Routes between groups, by shape</source>
        <translation>Routen zwischen Gruppen, nach Form</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Hops</translation>
    </message>
    <message>
        <source>Routes a pair</source>
        <translation>Routen je Paar</translation>
    </message>
    <message>
        <source>Exact means over the switches with hosts, from the first group to all others.</source>
        <translation>Exakte Mittelwerte über die Switches mit Hosts, von der ersten Gruppe zu allen anderen.</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>direkt</translation>
    </message>
    <message>
        <source>detour</source>
        <translation>Umweg</translation>
    </message>
    <message>
        <source>Unloaded latency of %1</source>
        <translation>Latenz ohne Last für %1</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Switching</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>An estimate from the ordered cable lengths, %1 ns a switch and %2 ns of error correction a link, without the adapters.</source>
        <translation>Eine Schätzung aus den bestellten Kabellängen, %1 ns je Switch und %2 ns Fehlerkorrektur je Link, ohne die Adapter.</translation>
    </message>
    <message>
        <source>At this size it is taken to a sample of the switches.</source>
        <translation>Bei dieser Größe wird sie zu einer Stichprobe der Switches ermittelt.</translation>
    </message>
    <message>
        <source>%1 of line rate (%2)</source>
        <translation>%1 der Leitungsrate (%2)</translation>
    </message>
    <message>
        <source>Each endpoint</source>
        <translation>Je Endpunkt</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>%1, for any routing</source>
        <translation>%1, bei beliebigem Routing</translation>
    </message>
    <message>
        <source>the busiest link is asked for %1</source>
        <translation>dem meistbelasteten Link werden %1 abverlangt</translation>
    </message>
    <message>
        <source>Bottlenecks</source>
        <translation>Engpässe</translation>
    </message>
    <message>
        <source>The slowest flow sets this figure, in one draw of the hashes with %1 {1:flow|flows} a host.</source>
        <translation>Der langsamste Flow bestimmt diesen Wert, bei einer Zufallsziehung der Hashes mit %1 {1:Flow|Flows} je Host.</translation>
    </message>
    <message>
        <source>At this size only a sample of the destinations is routed, so the busiest link may be missed.</source>
        <translation>Bei dieser Größe wird nur eine Stichprobe der Ziele geroutet, daher kann der meistbelastete Link unerkannt bleiben.</translation>
    </message>
    <message>
        <source>%1 {1:rank|ranks} on %2 {2:node|nodes}</source>
        <translation>%1 {1:Rank|Ranks} auf %2 {2:Knoten|Knoten}</translation>
    </message>
    <message>
        <source>Share of port rate</source>
        <translation>Anteil der Portrate</translation>
    </message>
    <message>
        <source>Time for 1 MiB</source>
        <translation>Zeit für 1 MiB</translation>
    </message>
    <message>
        <source>Time for 1 GiB</source>
        <translation>Zeit für 1 GiB</translation>
    </message>
    <message>
        <source>Bus bandwidth at 16 GiB</source>
        <translation>Busbandbreite bei 16 GiB</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>Estimates, with each collective&apos;s own traffic routed over the wiring. They are close from 1 GiB up, and too hopeful below.</source>
        <translation>Schätzungen, für die der Verkehr jeder Kollektivoperation über die Verkabelung geroutet wird. Ab 1 GiB sind sie recht genau, darunter zu optimistisch.</translation>
    </message>
    <message>
        <source>plane %1</source>
        <translation>Plane %1</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 Links</translation>
    </message>
    <message>
        <source>After the failure</source>
        <translation>Nach dem Ausfall</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>Ausgefallen: %1.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Ports cut off</source>
        <translation>Abgetrennte Ports</translation>
    </message>
    <message>
        <source>Nodes cut off</source>
        <translation>Abgetrennte Knoten</translation>
    </message>
    <message>
        <source>Bisection: %1. Throughput: %2, and of those that are not cut off.</source>
        <translation>Bisektion: %1. Durchsatz: %2, bezogen auf die nicht abgetrennten.</translation>
    </message>
    <message>
        <source>The worst single failures</source>
        <translation>Die schwersten Einzelausfälle</translation>
    </message>
    <message>
        <source>Of each kind</source>
        <translation>Je Art</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Verbleibend</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgetrennt</translation>
    </message>
    <message>
        <source>What is left of a uniform throughput of %1, on one plane. Exact: every switch and bundle was tried.</source>
        <translation>Was von %1 Durchsatz bei gleichverteiltem Verkehr bleibt, auf einer Plane. Exakt: Jeder Switch und jedes Bündel wurde geprüft.</translation>
    </message>
    <message>
        <source>What is left of a uniform throughput of %1, on one plane. An estimate: the busiest of each kind were tried.</source>
        <translation>Was von %1 Durchsatz bei gleichverteiltem Verkehr bleibt, auf einer Plane. Eine Schätzung: Die meistbelasteten jeder Art wurden geprüft.</translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation>Single Points of Failure</translation>
    </message>
    <message>
        <source>Splitting the fabric, with up to %2 {2:endpoint|endpoints} of other switches: %1.</source>
        <translation>Ein Ausfall teilt die Fabric, mit bis zu %2 {2:Endpunkt|Endpunkten} anderer Switches: %1.</translation>
    </message>
    <message>
        <source>The only link for up to %2 {2:endpoint|endpoints}: %1.</source>
        <translation>Der einzige Link für bis zu %2 {2:Endpunkt|Endpunkte}: %1.</translation>
    </message>
    <message>
        <source>The only switch of up to %2 {2:node|nodes}: %1.</source>
        <translation>Der einzige Switch für bis zu %2 {2:Knoten|Knoten}: %1.</translation>
    </message>
    <message>
        <source>%1 {1:node hangs|nodes hang} on a single link.</source>
        <translation>%1 {1:Knoten hängt|Knoten hängen} an einem einzigen Link.</translation>
    </message>
    <message>
        <source>None: no one switch or link cuts a node off.</source>
        <translation>Keine: Kein einzelner Switch oder Link trennt einen Knoten ab.</translation>
    </message>
    <message>
        <source>Throughput as links fail (estimate)</source>
        <translation>Durchsatz bei Linkausfällen (Schätzung)</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Total %1, or %2 an endpoint.</source>
        <translation>Gesamt %1, also %2 je Endpunkt.</translation>
    </message>
    <message>
        <source>Row %1 has several columns that could be the price: %2 and %3. Choose the price column.</source>
        <translation>Zeile %1 hat mehrere Spalten, die der Preis sein könnten: %2 und %3. Wählen Sie die Preisspalte.</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>Die Liste ist leer.</translation>
    </message>
    <message>
        <source>No row heads both a column of parts and one of prices, as &quot;part&quot; and &quot;unit_price&quot; would. Choose the two columns. Row %1 has %2.</source>
        <translation>Keine Zeile enthält Überschriften für eine Teile- und eine Preisspalte, wie etwa „part“ und „unit_price“. Wählen Sie die beiden Spalten. Zeile %1 enthält %2.</translation>
    </message>
    <message>
        <source>The prices are those under %1. Not used: %2.</source>
        <translation>Es gelten die Preise unter %1. Nicht verwendet: %2.</translation>
    </message>
    <message>
        <source>It has no price.</source>
        <translation>Der Preis fehlt.</translation>
    </message>
    <message>
        <source>%1 is not a price.</source>
        <translation>%1 ist kein Preis.</translation>
    </message>
    <message>
        <source>The price is in %1, but the list is in %2.</source>
        <translation>Der Preis ist in %1, die Liste aber in %2.</translation>
    </message>
    <message>
        <source>The part is given twice: %1 here, and %2 in %3.</source>
        <translation>Das Teil ist doppelt angegeben: hier mit %1 und in %3 mit %2.</translation>
    </message>
    <message>
        <source>The part is given again in %1.</source>
        <translation>Das Teil ist in %1 erneut angegeben.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>row %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>%1 matched on the bill, %2 elsewhere in the catalog, %3 unmatched, %4 refused; %5 {5:part|parts} still at a placeholder price.</source>
        <translation>%1 in der Stückliste zugeordnet, %2 im übrigen Katalog, %3 nicht zugeordnet, %4 abgelehnt; %5 {5:Teil|Teile} noch mit Platzhalterpreis.</translation>
    </message>
    <message>
        <source>The list is in %1 and the quote in %2, and there is no rate between them. Change the quote&apos;s currency first.</source>
        <translation>Die Liste ist in %1, das Angebot in %2, und es gibt keinen Kurs zwischen beiden. Ändern Sie zuerst die Angebotswährung.</translation>
    </message>
    <message>
        <source>The price %1 is negative.</source>
        <translation>Der Preis %1 ist negativ.</translation>
    </message>
    <message>
        <source>The formula %1 has no stored result. Open the list in a spreadsheet and save it again.</source>
        <translation>Die Formel %1 hat kein gespeichertes Ergebnis. Öffnen Sie die Liste in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The price %1 is ambiguous: it could be %2 or %3. Write it with two decimals.</source>
        <translation>Der Preis %1 ist mehrdeutig: Er könnte %2 oder %3 bedeuten. Schreiben Sie ihn mit zwei Nachkommastellen.</translation>
    </message>
    <message>
        <source>The row does not fit its columns, so a comma may have cut the price %1. Put it in quotes.</source>
        <translation>Die Zeile passt nicht zu den Spalten; ein Komma hat womöglich den Preis %1 zerteilt. Setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The row has more cells than the others, so a comma may have moved the price. Put text that has a comma in quotes.</source>
        <translation>Die Zeile hat mehr Zellen als die anderen; ein Komma hat womöglich den Preis verschoben. Setzen Sie Text mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The price is for %1 pieces, which is no number of them.</source>
        <translation>Der Preis gilt für %1 Stück, was keine gültige Stückzahl ist.</translation>
    </message>
    <message>
        <source>The list&apos;s price is for %1 pieces.</source>
        <translation>Der Preis in der Liste gilt für %1 Stück.</translation>
    </message>
    <message>
        <source>The price %1 is over the limit of %2.</source>
        <translation>Der Preis %1 liegt über der Grenze von %2.</translation>
    </message>
    <message>
        <source>Rounded to the cent.</source>
        <translation>Auf den Cent gerundet.</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Verbaut</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Zwischensumme</translation>
    </message>
    <message>
        <source>† The order code is second-hand. Have the seller confirm it.</source>
        <translation>† Die Bestellnummer stammt aus zweiter Hand. Lassen Sie sie vom Anbieter bestätigen.</translation>
    </message>
    <message>
        <source>Bought later: %1</source>
        <translation>Späterer Kauf: %1</translation>
    </message>
    <message>
        <source>Fabric: %1</source>
        <translation>Fabric: %1</translation>
    </message>
    <message>
        <source>Racks and services</source>
        <translation>Racks und Services</translation>
    </message>
    <message>
        <source>Total, later</source>
        <translation>Gesamt, später</translation>
    </message>
    <message>
        <source>* A placeholder price, dated %1. It is not a quote.</source>
        <translation>* Ein Platzhalterpreis, Stand %1. Er ist kein Angebot.</translation>
    </message>
    <message>
        <source>Ratios: %1</source>
        <translation>Verhältnisse: %1</translation>
    </message>
    <message>
        <source>%1 from end to end, in the first of its %2 networks.</source>
        <translation>%1 von Ende zu Ende, im ersten ihrer %2 Netze.</translation>
    </message>
    <message>
        <source>%1 from end to end.</source>
        <translation>%1 von Ende zu Ende.</translation>
    </message>
    <message>
        <source>A substituted part must keep these capacities, or the ratio changes.</source>
        <translation>Ein ersatzweise verwendetes Teil muss diese Kapazitäten einhalten, sonst ändert sich das Verhältnis.</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Längen</translation>
    </message>
    <message>
        <source>Cables rise %1 to an overhead tray, rows are %2 apart, and each route is multiplied by %3 for slack. The next length on sale is ordered. Measure the room before ordering.</source>
        <translation>Die Kabel steigen %1 zu einer Kabeltrasse über den Racks auf, die Reihen haben %2 Abstand, und jeder Kabelweg wird als Reserve mit %3 multipliziert. Bestellt wird die nächste lieferbare Länge. Messen Sie den Raum vor der Bestellung aus.</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Stückzahlen</translation>
    </message>
    <message>
        <source>Every port is wired and every cable routed. Quantities are counted from that wiring.</source>
        <translation>Jeder Port ist verkabelt und jeder Kabelweg geplant. Die Mengen sind aus dieser Verkabelung gezählt.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Switches draw their typical power, with their optics added. Cooling and power distribution are not planned.</source>
        <translation>Für Switches gilt ihre typische Leistungsaufnahme zuzüglich Optik. Kühlung und Stromverteilung werden nicht geplant.</translation>
    </message>
    <message>
        <source>Open points</source>
        <translation>Offene Punkte</translation>
    </message>
    <message>
        <source>Before ordering</source>
        <translation>Vor der Bestellung</translation>
    </message>
    <message>
        <source>Adapters and PCIe</source>
        <translation>Adapter und PCIe</translation>
    </message>
    <message>
        <source>Each %1 port carries %2 Gb/s, which takes PCIe %3 or its equal. Confirm the slots, the connectors and each adapter&apos;s place beside its accelerator.</source>
        <translation>Jeder %1-Port überträgt %2 Gb/s und braucht dafür PCIe %3 oder Gleichwertiges. Prüfen Sie die Steckplätze, die Anschlüsse und die Lage jedes Adapters neben seinem Beschleuniger.</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Have the makers of the switches and the adapters confirm each cable and module, at its length and with its heat sink. Try a sample of each.</source>
        <translation>Lassen Sie jedes Kabel und Modul, in seiner Länge und mit seinem Kühlkörper, von den Herstellern der Switches und Adapter bestätigen. Testen Sie je ein Muster.</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Agree one set of versions for switches, adapters, modules, drivers and the subnet manager.</source>
        <translation>Vereinbaren Sie einen einheitlichen Versionsstand für Switches, Adapter, Module, Treiber und den Subnetzmanager.</translation>
    </message>
    <message>
        <source>Agree one set of versions for switches, adapters, modules and drivers, and the settings of PFC and ECN.</source>
        <translation>Vereinbaren Sie einen einheitlichen Versionsstand für Switches, Adapter, Module und Treiber sowie die Einstellungen für PFC und ECN.</translation>
    </message>
    <message>
        <source>Failure tests</source>
        <translation>Ausfalltests</translation>
    </message>
    <message>
        <source>Agree what must keep running when a link, a leaf, a spine or a manager fails, and test each under load.</source>
        <translation>Vereinbaren Sie, was beim Ausfall eines Links, Leafs, Spines oder Managers weiterlaufen muss, und testen Sie jeden Fall unter Last.</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Der Raum</translation>
    </message>
    <message>
        <source>Confirm %1 and %2 in all, the limit of each rack, and room in the trays.</source>
        <translation>Prüfen Sie, ob insgesamt %1 und %2 zulässig sind, dazu die Grenze jedes Racks und den Platz in den Kabeltrassen.</translation>
    </message>
    <message>
        <source>To measure at acceptance</source>
        <translation>Bei der Abnahme zu messen</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verkabelung</translation>
    </message>
    <message>
        <source>All %1 links are up, at full width and speed, and on their planned ports.</source>
        <translation>Alle %1 Links sind aktiv, mit voller Breite und Geschwindigkeit und an den geplanten Ports.</translation>
    </message>
    <message>
        <source>Collective step time</source>
        <translation>Kollektiv-Schrittzeit</translation>
    </message>
    <message>
        <source>All-reduce and all-to-all across the whole cluster, at the workload&apos;s message sizes. Record the slowest step as well as the mean.</source>
        <translation>All-reduce und All-to-all über den ganzen Cluster, mit den Nachrichtengrößen des Workloads. Erfassen Sie neben dem Mittelwert auch den langsamsten Schritt.</translation>
    </message>
    <message>
        <source>GPU idle time</source>
        <translation>GPU-Leerlaufzeit</translation>
    </message>
    <message>
        <source>The share of a real job&apos;s step that accelerators wait for the network.</source>
        <translation>Der Anteil am Schritt eines echten Jobs, in dem die Beschleuniger auf das Netz warten.</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>Queue-Tiefe</translation>
    </message>
    <message>
        <source>The peak buffer use of each port during collectives and incast.</source>
        <translation>Die höchste Pufferbelegung jedes Ports bei Kollektivoperationen und Incast.</translation>
    </message>
    <message>
        <source>Congestion notices</source>
        <translation>Überlastmeldungen</translation>
    </message>
    <message>
        <source>Transmit waits and FECN marks, by port. They should not gather on a few.</source>
        <translation>Sendewartezeiten und FECN-Markierungen je Port. Sie sollten sich nicht an wenigen Ports häufen.</translation>
    </message>
    <message>
        <source>ECN marks, CNPs and pause frames, by port. They should not gather on a few.</source>
        <translation>ECN-Markierungen, CNPs und Pause-Frames je Port. Sie sollten sich nicht an wenigen Ports häufen.</translation>
    </message>
    <message>
        <source>Path balance</source>
        <translation>Lastverteilung</translation>
    </message>
    <message>
        <source>The busiest uplink of each leaf against that leaf&apos;s mean.</source>
        <translation>Der meistbelastete Uplink jedes Leafs im Vergleich zum Mittel dieses Leafs.</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>Total, at placeholder prices</source>
        <translation>Gesamt, zu Platzhalterpreisen</translation>
    </message>
    <message>
        <source>%1 Tb/s</source>
        <translation>%1 Tb/s</translation>
    </message>
    <message>
        <source>%1 Gb/s</source>
        <translation>%1 Gb/s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>Allow %1 single {1:point|points} of failure</source>
        <translation>%1 Single {1:Point|Points} of Failure zulassen</translation>
    </message>
    <message>
        <source>Raise the budget by %1, to %2</source>
        <translation>Budget um %1 auf %2 erhöhen</translation>
    </message>
    <message>
        <source>%1: raise the limit by %2, to %3</source>
        <translation>%1: Grenze um %2 auf %3 erhöhen</translation>
    </message>
    <message>
        <source>%1: ask for %2 less, %3</source>
        <translation>%1: Anforderung um %2 auf %3 senken</translation>
    </message>
    <message>
        <source>No candidate of the family %1: %2</source>
        <translation>Kein Kandidat der Familie %1: %2</translation>
    </message>
    <message>
        <source>No design of this kind can be built</source>
        <translation>Kein Entwurf dieser Art lässt sich bauen</translation>
    </message>
    <message>
        <source>No design meets the limits</source>
        <translation>Kein Entwurf hält die Grenzen ein</translation>
    </message>
    <message>
        <source>This is enough:</source>
        <translation>Das genügt:</translation>
    </message>
    <message>
        <source>Any one of these is enough:</source>
        <translation>Eines davon genügt:</translation>
    </message>
    <message>
        <source>Relax</source>
        <translation>Lockern</translation>
    </message>
    <message>
        <source>The best of %1 {1:design|designs}</source>
        <translation>Die Besten aus %1 {1:Entwurf|Entwürfen}</translation>
    </message>
    <message>
        <source>Now: %1, %2, %3. %4</source>
        <translation>Aktuell: %1, %2, %3. %4</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>* It has parts that you have not priced, at placeholder prices.</source>
        <translation>* Enthält Teile, die Sie nicht bepreist haben, zu Platzhalterpreisen.</translation>
    </message>
    <message>
        <source>Prices are placeholders, and not a quote.</source>
        <translation>Die Preise sind Platzhalter und kein Angebot.</translation>
    </message>
    <message>
        <source>Uniform traffic flatters every family but the fat-tree. Try a skewed pattern too.</source>
        <translation>Gleichverteilter Verkehr begünstigt jede Familie außer dem Fat-Tree. Probieren Sie auch ein ungleichmäßiges Muster.</translation>
    </message>
    <message>
        <source>Performance is that of the final size.</source>
        <translation>Die Performance gilt für den Endausbau.</translation>
    </message>
    <message>
        <source>%1. It has parts that you have not priced</source>
        <translation>%1. Enthält Teile, die Sie nicht bepreist haben</translation>
    </message>
    <message>
        <source>%1. It is outside the limits.</source>
        <translation>%1. Liegt außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>It has no rails, which collectives between accelerators gain from.</source>
        <translation>Der Entwurf hat keine Rails, von denen Kollektivoperationen zwischen Beschleunigern profitieren.</translation>
    </message>
    <message>
        <source>Uniform traffic flatters this family. Try a skewed pattern too.</source>
        <translation>Gleichverteilter Verkehr begünstigt diese Familie. Probieren Sie auch ein ungleichmäßiges Muster.</translation>
    </message>
    <message>
        <source>Changes are against the current design.</source>
        <translation>Änderungen beziehen sich auf den aktuellen Entwurf.</translation>
    </message>
    <message>
        <source>It rests on placeholder prices</source>
        <translation>Beruht auf Platzhalterpreisen</translation>
    </message>
    <message>
        <source>Nothing that the figures show</source>
        <translation>Nichts, was die Zahlen zeigen</translation>
    </message>
    <message>
        <source>Ways to save</source>
        <translation>Sparmöglichkeiten</translation>
    </message>
    <message>
        <source>No single change that was tried saves a thousandth of the cost.</source>
        <translation>Keine der geprüften Einzeländerungen spart ein Tausendstel der Kosten.</translation>
    </message>
    <message>
        <source>Each is one change to the current design, planned whole. The savings do not add up.</source>
        <translation>Jede ist eine einzelne Änderung am aktuellen Entwurf, vollständig durchgeplant. Die Einsparungen lassen sich nicht addieren.</translation>
    </message>
    <message>
        <source>What is given up</source>
        <translation>Worauf Sie verzichten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>A quotation mark in row %1 is never closed.</source>
        <translation>Ein Anführungszeichen in Zeile %1 wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The list has more than the limit of %1 rows.</source>
        <translation>Die Liste hat mehr als die zulässigen %1 Zeilen.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV, without a password.</source>
        <translation>Dies ist eine alte Excel-Datei (.xls) oder eine mit Kennwort. Speichern Sie sie ohne Kennwort als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>it takes up to 64 ASCII letters, digits, hyphens, underscores and dots.</source>
        <translation>erlaubt sind bis zu 64 ASCII-Buchstaben, Ziffern, Bindestriche, Unterstriche und Punkte.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Links that move</source>
        <translation>Umzusteckende Links</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>The first port later leads to</source>
        <translation>Der erste Port führt später zu</translation>
    </message>
    <message>
        <source>The second port later leads to</source>
        <translation>Der zweite Port führt später zu</translation>
    </message>
    <message>
        <source>There are too many racks for a sheet. Export them as CSV.</source>
        <translation>Es sind zu viele Racks für ein Blatt. Exportieren Sie sie als CSV.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Units used</source>
        <translation>HE belegt</translation>
    </message>
    <message>
        <source>Units free</source>
        <translation>HE frei</translation>
    </message>
    <message>
        <source>Power (kW)</source>
        <translation>Leistung (kW)</translation>
    </message>
    <message>
        <source>Limit (kW)</source>
        <translation>Grenze (kW)</translation>
    </message>
    <message>
        <source>Weight (kg)</source>
        <translation>Gewicht (kg)</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1, später</translation>
    </message>
    <message>
        <source>The fabric %2 only, planned with Fabricplan %1</source>
        <translation>Nur die Fabric %2, geplant mit Fabricplan %1</translation>
    </message>
    <message>
        <source>Cluster interconnect, planned with Fabricplan %1</source>
        <translation>Cluster-Interconnect, geplant mit Fabricplan %1</translation>
    </message>
    <message>
        <source>Cost, %1</source>
        <translation>Kosten, %1</translation>
    </message>
    <message>
        <source>Endpoints on %1</source>
        <translation>Endpunkte in %1</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>Endpunkte</translation>
    </message>
    <message>
        <source>Cost per endpoint</source>
        <translation>Kosten je Endpunkt</translation>
    </message>
    <message>
        <source>Cost by fabric</source>
        <translation>Kosten nach Fabric</translation>
    </message>
    <message>
        <source>Cannot write a workbook while the C locale has a decimal comma: its numbers would be wrong. Call setlocale(LC_NUMERIC, &quot;C&quot;) first.</source>
        <translation>Solange die C-Locale ein Dezimalkomma hat, lässt sich keine Arbeitsmappe schreiben: Ihre Zahlen wären falsch. Rufen Sie zuerst setlocale(LC_NUMERIC, &quot;C&quot;) auf.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>%1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Cannot write %1: the workbook could not be put together in %2. Is that disk full? (%3)</source>
        <translation>%1 lässt sich nicht schreiben: Die Arbeitsmappe konnte in %2 nicht zusammengestellt werden. Ist der Datenträger voll? (%3)</translation>
    </message>
    <message>
        <source>It came out incomplete.</source>
        <translation>Das Ergebnis ist unvollständig.</translation>
    </message>
    <message>
        <source>This is not an XLSX workbook. Save it as .xlsx or CSV.</source>
        <translation>Dies ist keine XLSX-Arbeitsmappe. Speichern Sie die Datei als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of %1 MB. Save the price list alone.</source>
        <translation>Die Arbeitsmappe ist entpackt größer als die zulässigen %1 MB. Speichern Sie nur die Preisliste.</translation>
    </message>
    <message>
        <source>The nodes of one pod, group or leaf take %1 racks, and a hall holds %2. Use larger halls or smaller groups.</source>
        <translation>Die Knoten eines Pods, einer Gruppe oder eines Leafs belegen %1 Racks, eine Halle fasst aber %2. Verwenden Sie größere Hallen oder kleinere Gruppen.</translation>
    </message>
    <message>
        <source>One node takes %1, but the rack has %2.</source>
        <translation>Ein Knoten braucht %1, das Rack hat aber %2.</translation>
    </message>
    <message>
        <source>One node with its switches and panels takes %1, but the rack has %2. Place the switches at the end of the row, cable the nodes directly, or use a taller rack.</source>
        <translation>Ein Knoten mit seinen Switches und Patchfeldern braucht %1, das Rack hat aber %2. Platzieren Sie die Switches am Reihenende, verkabeln Sie die Knoten direkt, oder verwenden Sie ein höheres Rack.</translation>
    </message>
    <message>
        <source>%1 nodes take %2, but the rack has %3. At most %4 fit.</source>
        <translation>%1 Knoten belegen %2, das Rack hat aber %3. Es passen höchstens %4.</translation>
    </message>
    <message>
        <source>%1 nodes and their network gear take %2, but the rack has %3. At most %4 fit.</source>
        <translation>%1 Knoten und ihre Netzwerkgeräte belegen %2, das Rack hat aber %3. Es passen höchstens %4.</translation>
    </message>
    <message>
        <source>Rack %1 has no room for all its patch panels. Use a denser panel or a taller rack, or cable these links directly.</source>
        <translation>Rack %1 hat nicht für alle Patchfelder Platz. Verwenden Sie ein dichteres Patchfeld oder ein höheres Rack, oder verkabeln Sie diese Links direkt.</translation>
    </message>
    <message>
        <source>Use compact sizing</source>
        <translation>Kompakt auslegen</translation>
    </message>
    <message>
        <source>The textbook formula takes %1 switches. Compact sizing takes %2 and costs %3 less.</source>
        <translation>Die Lehrbuchformel braucht %1 Switches. Die kompakte Auslegung braucht %2 und kostet %3 weniger.</translation>
    </message>
    <message>
        <source>Move leaves to the end of the row</source>
        <translation>Leafs ans Reihenende verschieben</translation>
    </message>
    <message>
        <source>A leaf for each rack leaves ports empty and takes %1 switches. End-of-row placement takes %2 and costs %3 less.</source>
        <translation>Ein Leaf je Rack lässt Ports frei und erfordert %1 Switches. Die Platzierung am Reihenende erfordert %2 und kostet %3 weniger.</translation>
    </message>
    <message>
        <source>These rings are too short to gain by folding: the longest link is %1 with it and %2 without.</source>
        <translation>Diese Ringe sind zu kurz, als dass sich Falten lohnt: Der längste Link misst gefaltet %1 und ungefaltet %2.</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Nicht falten</translation>
    </message>
    <message>
        <source>Folding the rings takes the longest link from %1 to %2, and saves %3.</source>
        <translation>Das Falten der Ringe bringt den längsten Link von %1 auf %2 und spart %3.</translation>
    </message>
    <message>
        <source>Folding the rings takes the longest link from %1 to %2. Most other links double, so it costs %3 more.</source>
        <translation>Das Falten der Ringe bringt den längsten Link von %1 auf %2. Die meisten anderen Links werden doppelt so lang, daher kostet es %3 mehr.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Falten</translation>
    </message>
    <message>
        <source>The switches are joined at %1, and their %2 uplinks stay empty.</source>
        <translation>Die Switches sind mit %1 verbunden, ihre %2-Uplinks bleiben frei.</translation>
    </message>
    <message>
        <source>Join them at %1</source>
        <translation>Mit %1 verbinden</translation>
    </message>
    <message>
        <source>%1 host ports and those reserved</source>
        <translation>%1 Host-Ports und die reservierten</translation>
    </message>
    <message>
        <source>%1 host ports on each network</source>
        <translation>%1 Host-Ports je Netz</translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 Hosts</translation>
    </message>
    <message>
        <source>%1 host ports</source>
        <translation>%1 Host-Ports</translation>
    </message>
    <message>
        <source>%1 need a second tier; %2 fit on one switch and cost %3 less.</source>
        <translation>%1 brauchen eine zweite Ebene; %2 passen an einen Switch und kosten %3 weniger.</translation>
    </message>
    <message>
        <source>%1 need a third tier; %2 fit in two and cost %3 less.</source>
        <translation>%1 brauchen eine dritte Ebene; %2 passen in zwei und kosten %3 weniger.</translation>
    </message>
    <message>
        <source>%1 need %4 tiers; %2 fit in %5 and cost %3 less.</source>
        <translation>%1 brauchen %4 Ebenen; %2 passen in %5 und kosten %3 weniger.</translation>
    </message>
    <message>
        <source>Use %1 nodes</source>
        <translation>%1 Knoten verwenden</translation>
    </message>
    <message>
        <source>Use directors as spines (%1 less)</source>
        <translation>Directors als Spines verwenden (%1 weniger)</translation>
    </message>
    <message>
        <source>%1 {1:node|nodes} fewer</source>
        <translation>%1 {1:Knoten|Knoten} weniger</translation>
    </message>
    <message>
        <source>Use %1 {1:node|nodes}</source>
        <translation>%1 {1:Knoten|Knoten} verwenden</translation>
    </message>
    <message>
        <source>This design keeps the parts and prices that it was saved with. The built-in catalog now differs in %1 {1:entry|entries}.</source>
        <translation>Dieser Entwurf behält die Teile und Preise, mit denen er gespeichert wurde. Der integrierte Katalog weicht inzwischen in %1 {1:Eintrag|Einträgen} ab.</translation>
    </message>
    <message>
        <source>%1: %2 → %3 each</source>
        <translation>%1: %2 → %3 je Stück</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>The file was edited after it was saved, and its total went from %2 to %3. %4.</source>
        <translation>Die Datei wurde nach dem Speichern bearbeitet, und ihre Summe hat sich von %2 auf %3 geändert. %4.</translation>
    </message>
    <message>
        <source>This version plans the design differently from version %1, which saved it. The total went from %2 to %3. %4.</source>
        <translation>Diese Version plant den Entwurf anders als Version %1, mit der er gespeichert wurde. Die Summe hat sich von %2 auf %3 geändert. %4.</translation>
    </message>
    <message>
        <source>The design&apos;s parts are those of the built-in catalog.</source>
        <translation>Die Teile des Entwurfs entsprechen dem integrierten Katalog.</translation>
    </message>
    <message>
        <source>On the bill, %1</source>
        <translation>In der Stückliste: %1</translation>
    </message>
    <message>
        <source>The total stays %1.</source>
        <translation>Die Summe bleibt bei %1.</translation>
    </message>
    <message>
        <source>The total goes from %1 to %2.</source>
        <translation>Die Summe ändert sich von %1 auf %2.</translation>
    </message>
    <message>
        <source>%1 The counts are for one of %2 separate networks.</source>
        <translation>%1 Die Zahlen gelten für eines von %2 getrennten Netzen.</translation>
    </message>
    <message>
        <source>%1 They are those of the final size.</source>
        <translation>%1 Sie gelten für den Endausbau.</translation>
    </message>
    <message>
        <source>Host ports</source>
        <translation>Host-Ports</translation>
    </message>
    <message>
        <source>N, with ports reserved or evened out</source>
        <translation>N, samt reservierten oder zum Ausgleich ergänzten Ports</translation>
    </message>
    <message>
        <source>Hosts a port</source>
        <translation>Hosts je Port</translation>
    </message>
    <message>
        <source>s = port speed / host speed</source>
        <translation>s = Port-Datenrate / Host-Datenrate</translation>
    </message>
    <message>
        <source>Height and power include the switches that stand in the rack, with optics in every port.</source>
        <translation>Höhe und Leistung schließen die Switches im Rack ein, mit Optik in jedem Port.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>festgelegt</translation>
    </message>
    <message>
        <source>min(by height, by power), in whole switches</source>
        <translation>min(nach Höhe, nach Leistung), in ganzen Switches</translation>
    </message>
    <message>
        <source>min(by height, by power), at least 1</source>
        <translation>min(nach Höhe, nach Leistung), mindestens 1</translation>
    </message>
    <message>
        <source>Compute racks</source>
        <translation>Compute-Racks</translation>
    </message>
    <message>
        <source>⌈nodes / nodes a rack⌉</source>
        <translation>⌈Knoten / Knoten je Rack⌉</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>⌈compute racks / racks a row⌉</source>
        <translation>⌈Compute-Racks / Racks je Reihe⌉</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>Hallen</translation>
    </message>
    <message>
        <source>each filled with whole pods or groups</source>
        <translation>jeweils mit ganzen Pods oder Gruppen gefüllt</translation>
    </message>
    <message>
        <source>%1 racks, up to %2 each</source>
        <translation>%1 Racks, je bis zu %2</translation>
    </message>
    <message>
        <source>Network racks</source>
        <translation>Netzwerk-Racks</translation>
    </message>
    <message>
        <source>filled by height and power, near their links</source>
        <translation>nach Höhe und Leistung gefüllt, nahe ihren Links</translation>
    </message>
    <message>
        <source>(along + across + 2 × rise) × slack</source>
        <translation>(längs + quer + 2 × Steighöhe) × Zuschlag</translation>
    </message>
    <message>
        <source>as measured</source>
        <translation>wie gemessen</translation>
    </message>
    <message>
        <source>(height apart + dressing + rack width) × slack</source>
        <translation>(Höhenabstand + Kabelführung + Rackbreite) × Zuschlag</translation>
    </message>
    <message>
        <source>(height apart + dressing) × slack</source>
        <translation>(Höhenabstand + Kabelführung) × Zuschlag</translation>
    </message>
    <message>
        <source>to the circuit switch + from it</source>
        <translation>zum Circuit-Switch + von dort weiter</translation>
    </message>
    <message>
        <source>cord + %1 + cord</source>
        <translation>Patchkabel + %1 + Patchkabel</translation>
    </message>
    <message>
        <source>The longest link of each class</source>
        <translation>Der längste Link jeder Klasse</translation>
    </message>
    <message>
        <source>Every link is measured like this, in metres, and ordered in the next length that is sold.</source>
        <translation>Jeder Link wird so in Metern gemessen und in der nächstgrößeren lieferbaren Länge bestellt.</translation>
    </message>
    <message>
        <source>Storage fabric</source>
        <translation>Storage-Fabric</translation>
    </message>
    <message>
        <source>In-band management fabric</source>
        <translation>In-Band-Management-Fabric</translation>
    </message>
    <message>
        <source>Out-of-band management fabric</source>
        <translation>Out-of-Band-Management-Fabric</translation>
    </message>
    <message>
        <source>Compute nodes</source>
        <translation>Rechenknoten</translation>
    </message>
    <message>
        <source>Storage nodes</source>
        <translation>Storage-Knoten</translation>
    </message>
    <message>
        <source>Login and service nodes</source>
        <translation>Login- und Serviceknoten</translation>
    </message>
    <message>
        <source>%1 is bought today only for the subnet manager, since today&apos;s nodes leave no port free.</source>
        <translation>%1 wird heute nur für den Subnetzmanager gekauft, da die heutigen Knoten keinen Port frei lassen.</translation>
    </message>
    <message>
        <source>At the final size: %1</source>
        <translation>Im Endausbau: %1</translation>
    </message>
    <message>
        <source>%1 {2:joins|join} today&apos;s groups on ports that later groups will take, and will move as those come. No switch is replaced. Pinning the links a pair leaves those ports empty instead.</source>
        <translation>%1 {2:verbindet|verbinden} die heutigen Gruppen über Ports, die spätere Gruppen belegen werden, und {2:wird|werden} dann umgesteckt. Kein Switch wird ersetzt. Wenn Sie die Links je Paar festlegen, bleiben diese Ports stattdessen frei.</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 Racks</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 Geräte</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>Link %1</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Up to the tray</source>
        <translation>Hoch zur Trasse</translation>
    </message>
    <message>
        <source>Along the row</source>
        <translation>Entlang der Reihe</translation>
    </message>
    <message>
        <source>Across rows</source>
        <translation>Quer zu den Reihen</translation>
    </message>
    <message>
        <source>Down from the tray</source>
        <translation>Von der Trasse herab</translation>
    </message>
    <message>
        <source>Between the units</source>
        <translation>Zwischen den HE</translation>
    </message>
    <message>
        <source>Through the side</source>
        <translation>Durch die Seite</translation>
    </message>
    <message>
        <source>Dressing</source>
        <translation>Kabelführung</translation>
    </message>
    <message>
        <source>Patch cord in %1</source>
        <translation>Patchkabel in %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Zuschlag</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Überlänge</translation>
    </message>
    <message>
        <source>Telemetry is required, and only UFM has its own.</source>
        <translation>Telemetrie ist gefordert, und nur UFM hat eine eigene.</translation>
    </message>
    <message>
        <source>Above %1 endpoints, faults and congestion are hard to find without its monitoring.</source>
        <translation>Bei mehr als %1 Endpunkten sind Fehler und Überlast ohne sein Monitoring schwer zu finden.</translation>
    </message>
    <message>
        <source>A managed switch can run a fabric of one or two switches by itself.</source>
        <translation>Ein Managed Switch kann eine Fabric aus einem oder zwei Switches selbst verwalten.</translation>
    </message>
    <message>
        <source>It is free, and serves well up to %1 endpoints.</source>
        <translation>Er ist kostenlos und eignet sich gut für bis zu %1 Endpunkte.</translation>
    </message>
    <message>
        <source>OpenSM, open source</source>
        <translation>OpenSM, Open Source</translation>
    </message>
    <message>
        <source>UFM licence, a node</source>
        <translation>UFM-Lizenz, je Knoten</translation>
    </message>
    <message>
        <source>UFM licence, a port</source>
        <translation>UFM-Lizenz, je Port</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>No switch here can run the embedded subnet manager, which takes a managed one that has it. OpenSM is planned in its place.</source>
        <translation>Kein Switch hier kann den eingebetteten Subnetzmanager ausführen; dazu ist ein Managed Switch nötig, der ihn enthält. Stattdessen wird OpenSM eingeplant.</translation>
    </message>
    <message>
        <source>Use managed switches</source>
        <translation>Managed Switches verwenden</translation>
    </message>
    <message>
        <source>The embedded subnet manager is advised for at most %1 switches, and this fabric has %2.</source>
        <translation>Der eingebettete Subnetzmanager wird für höchstens %1 Switches empfohlen, diese Fabric hat %2.</translation>
    </message>
    <message>
        <source>The embedded subnet manager is advised for at most %1 switches, and this fabric has %2. The switch&apos;s maker rates it for %3 nodes.</source>
        <translation>Der eingebettete Subnetzmanager wird für höchstens %1 Switches empfohlen, diese Fabric hat %2. Der Hersteller des Switches gibt ihn für %3 Knoten frei.</translation>
    </message>
    <message>
        <source>The advised subnet manager is %1. %2</source>
        <translation>Als Subnetzmanager wird %1 empfohlen. %2</translation>
    </message>
    <message>
        <source>Only OpenSM can run on a node. UFM&apos;s appliances stay on the bill.</source>
        <translation>Nur OpenSM kann auf einem Knoten laufen. Die UFM-Appliances bleiben in der Stückliste.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The subnet manager needs %1 switch {1:port|ports} and the nodes leave %2 free, so it is on the bill but not fully cabled.</source>
        <translation>Der Subnetzmanager braucht %1 {1:Switch-Port|Switch-Ports}, und die Knoten lassen %2 frei. Er steht daher in der Stückliste, ist aber nicht vollständig verkabelt.</translation>
    </message>
    <message>
        <source>The nodes take every leaf port, so the subnet manager is on the bill but not cabled. It needs %1 {1:port|ports}.</source>
        <translation>Die Knoten belegen alle Leaf-Ports. Der Subnetzmanager steht daher in der Stückliste, ist aber nicht verkabelt. Er braucht %1 {1:Port|Ports}.</translation>
    </message>
    <message>
        <source>Ethernet has no subnet manager, so %1 is not on the bill.</source>
        <translation>Ethernet hat keinen Subnetzmanager, daher steht %1 nicht in der Stückliste.</translation>
    </message>
    <message>
        <source>One subnet has %1 addresses, and its ports and switch chips need %2. Split it into planes or routed subnets, or use Ethernet.</source>
        <translation>Ein Subnetz hat %1 Adressen, seine Ports und Switch-Chips brauchen aber %2. Teilen Sie es in Planes oder geroutete Subnetze auf, oder verwenden Sie Ethernet.</translation>
    </message>
    <message>
        <source>Not applicable: Ethernet has no subnet manager. Such fabrics are usually run with NetQ or Spectrum-X.</source>
        <translation>Entfällt: Ethernet hat keinen Subnetzmanager. Solche Fabrics werden meist mit NetQ oder Spectrum-X betrieben.</translation>
    </message>
    <message>
        <source>%1 is not known here. Known are %2.</source>
        <translation>%1 ist hier nicht bekannt. Bekannt sind %2.</translation>
    </message>
    <message>
        <source>%1 is not a number of digits from 1 to 9.</source>
        <translation>%1 ist keine Stellenzahl von 1 bis 9.</translation>
    </message>
    <message>
        <source>A brace has no partner.</source>
        <translation>Einer geschweiften Klammer fehlt das Gegenstück.</translation>
    </message>
    <message>
        <source>Untitled design</source>
        <translation>Unbenannter Entwurf</translation>
    </message>
    <message>
        <source>Both %1 and %2 would be named %3. Add to the pattern what tells them apart, from: %4.</source>
        <translation>%1 und %2 hießen beide %3. Ergänzen Sie im Muster, was sie unterscheidet. Zur Wahl stehen: %4.</translation>
    </message>
    <message>
        <source>Use the usual names</source>
        <translation>Übliche Namen verwenden</translation>
    </message>
    <message>
        <source>Running numbers would change as the cluster grows. Name cables after their ends.</source>
        <translation>Laufende Nummern würden sich beim Ausbau des Clusters ändern. Benennen Sie Kabel nach ihren Enden.</translation>
    </message>
    <message>
        <source>Planning was cancelled.</source>
        <translation>Die Planung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The total is too large to add up. Check the prices and the exchange rate.</source>
        <translation>Die Summe ist zu groß für die Berechnung. Prüfen Sie die Preise und den Wechselkurs.</translation>
    </message>
    <message>
        <source>Rack %2 draws %3, over the limit of %4.</source>
        <translation>Rack %2 nimmt %3 auf, mehr als die zulässigen %4.</translation>
    </message>
    <message>
        <source>%1 racks are over their power limit. The worst, %2, draws %3 against %4.</source>
        <translation>%1 Racks überschreiten ihre Leistungsgrenze. Der höchste Wert: %2 nimmt %3 auf, zulässig sind %4.</translation>
    </message>
    <message>
        <source>%1 {1:rack is over its|racks are over their} load limit. %2 carries %3 against %4.</source>
        <translation>%1 {1:Rack überschreitet seine|Racks überschreiten ihre} Traglast. %2 trägt %3, zulässig sind %4.</translation>
    </message>
    <message>
        <source>%1 blocked {1:position lies|positions lie} beyond the %2 {2:row|rows} of %3 slots that the racks take.</source>
        <translation>%1 {1:gesperrte Position liegt|gesperrte Positionen liegen} außerhalb der von den Racks belegten Fläche von %2 {2:Reihe|Reihen} mit %3 Stellplätzen.</translation>
    </message>
    <message>
        <source>The length from %1 to %2 is not used: the floor has no rack %3.</source>
        <translation>Die Länge von %1 nach %2 wird nicht verwendet: Auf der Stellfläche gibt es kein Rack %3.</translation>
    </message>
    <message>
        <source>The length from %1 to %2 is not used: it takes two racks.</source>
        <translation>Die Länge von %1 nach %2 wird nicht verwendet: Dazu sind zwei Racks nötig.</translation>
    </message>
    <message>
        <source>The length from %1 to %2 is given twice. The longer is used.</source>
        <translation>Die Länge von %1 nach %2 ist zweimal angegeben. Die größere wird verwendet.</translation>
    </message>
    <message>
        <source>%1 {1:switch|switches}</source>
        <translation>%1 {1:Switch|Switches}</translation>
    </message>
    <message>
        <source>%1 {1:switch has|switches have} no room beside the hosts and {1:stands|stand} in a network rack. Put fewer nodes in a rack, or move the switches.</source>
        <translation>%1 {1:Switch hat|Switches haben} keinen Platz bei den Hosts und {1:steht|stehen} in einem Netzwerk-Rack. Setzen Sie weniger Knoten in ein Rack, oder verschieben Sie die Switches.</translation>
    </message>
    <message>
        <source>%1 of your prices {1:is for a part that is|are for parts that are} neither on this bill nor in the catalog: %2.</source>
        <translation>%1 Ihrer Preise {1:gilt für ein Teil, das|gelten für Teile, die} weder in dieser Stückliste noch im Katalog {1:steht|stehen}: %2.</translation>
    </message>
    <message>
        <source>The purchase link for %1 is not used: no part has that code.</source>
        <translation>Der Kauflink für %1 wird nicht verwendet: Kein Teil hat diesen Code.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning for the topology &quot;%2&quot;, and is ignored.</source>
        <translation>„%1“ hat für die Topologie „%2“ keine Bedeutung und wird ignoriert.</translation>
    </message>
    <message>
        <source>The nodes %1 have %2 {2:port|ports}, which cannot be divided evenly among %3 planes. Give them a multiple of %3.</source>
        <translation>Die Knoten %1 haben %2 {2:Port|Ports}, was sich nicht gleichmäßig auf %3 Planes verteilen lässt. Geben Sie ihnen ein Vielfaches von %3.</translation>
    </message>
    <message>
        <source>%1 rails need %1 ports a node on each plane, but no node has more than %2.</source>
        <translation>%1 Rails brauchen in jeder Plane %1 Ports je Knoten, aber kein Knoten hat mehr als %2.</translation>
    </message>
    <message>
        <source>A switch has one management port, so only one fabric can be out-of-band.</source>
        <translation>Ein Switch hat einen Management-Port, daher kann nur eine Fabric out-of-band sein.</translation>
    </message>
    <message>
        <source>Management ports are Ethernet, so an out-of-band fabric must be too.</source>
        <translation>Management-Ports nutzen Ethernet, eine Out-of-Band-Fabric muss das daher auch.</translation>
    </message>
    <message>
        <source>An out-of-band fabric is a plain fat-tree, with one plane and no rails.</source>
        <translation>Eine Out-of-Band-Fabric ist ein einfacher Fat-Tree mit einer Plane und ohne Rails.</translation>
    </message>
    <message>
        <source>Make it an ordinary fabric</source>
        <translation>Zur normalen Fabric machen</translation>
    </message>
    <message>
        <source>Home them to one leaf</source>
        <translation>An ein Leaf anbinden</translation>
    </message>
    <message>
        <source>The topology &quot;%1&quot; has no pairs of leaves to home the nodes %2 to. Use a fat-tree, or two planes.</source>
        <translation>Die Topologie „%1“ hat keine Leaf-Paare, an die sich die Knoten %2 anbinden lassen. Verwenden Sie einen Fat-Tree oder zwei Planes.</translation>
    </message>
    <message>
        <source>The nodes %1 have no two ports on any one fabric, so they cannot be dual-homed.</source>
        <translation>Die Knoten %1 haben in keiner Fabric zwei Ports und lassen sich daher nicht doppelt anbinden.</translation>
    </message>
    <message>
        <source>The %1 has no %2 free %3 {2:port|ports} for the fabric %4. It has %5.</source>
        <translation>%1 hat nicht %2 {2:freien|freie} %3-{2:Port|Ports} für die Fabric %4, sondern %5.</translation>
    </message>
    <message>
        <source>A generic switch is cabled with one transceiver a port, but the %1 has %2 ports a cage. A vendor&apos;s switch gives a bill that can be ordered.</source>
        <translation>Ein generischer Switch wird mit einem Transceiver je Port verkabelt, aber der %1 hat %2 Ports je Schacht. Ein Hersteller-Switch ergibt eine bestellbare Stückliste.</translation>
    </message>
    <message>
        <source>Use the %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>The catalog&apos;s %1 is planned, so the ports and kind given for a generic switch are ignored.</source>
        <translation>Geplant wird der %1 aus dem Katalog, daher werden die für einen generischen Switch angegebenen Ports und die Bauart ignoriert.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 is not sold with the connector %2, only with %3.</source>
        <translation>%1 ist nicht mit dem Stecker %2 erhältlich, nur mit %3.</translation>
    </message>
    <message>
        <source>Use %1, with hosts at %2</source>
        <translation>%1 verwenden, Hosts mit %2</translation>
    </message>
    <message>
        <source>The switch %1 has no %2 ports. It runs at %3.</source>
        <translation>Der Switch %1 hat keine %2-Ports. Er läuft mit %3.</translation>
    </message>
    <message>
        <source>%1 ports do not fill cages of %2, which the other switch has.</source>
        <translation>%1 Ports gehen nicht in Schächten zu je %2 auf, wie sie der andere Switch hat.</translation>
    </message>
    <message>
        <source>The switch %1 has ports for hosts and others for uplinks, so it can only be the leaf of a fat-tree.</source>
        <translation>Der Switch %1 hat getrennte Ports für Hosts und Uplinks und kann daher nur Leaf eines Fat-Trees sein.</translation>
    </message>
    <message>
        <source>The switch %1 cannot be its own spine. Choose a spine switch.</source>
        <translation>Der Switch %1 kann nicht sein eigener Spine sein. Wählen Sie einen Spine-Switch.</translation>
    </message>
    <message>
        <source>A port of %1 cannot be split into links of %2. Its hosts can run at %3.</source>
        <translation>Ein Port mit %1 lässt sich nicht in Links mit %2 aufteilen. Seine Hosts können mit %3 laufen.</translation>
    </message>
    <message>
        <source>The catalog has no %1 adapter to go with a vendor&apos;s switch. Add one under Parts.</source>
        <translation>Der Katalog enthält keinen %1-Adapter, der zu einem Hersteller-Switch passt. Fügen Sie unter „Teile“ einen hinzu.</translation>
    </message>
    <message>
        <source>Global links can pass through circuit switches or through patch panels, but not both.</source>
        <translation>Globale Links können über Circuit-Switches oder über Patchfelder laufen, aber nicht über beides.</translation>
    </message>
    <message>
        <source>Leave out the panels</source>
        <translation>Patchfelder weglassen</translation>
    </message>
    <message>
        <source>Structured cabling is fibre, which %1 does not use. These links are cabled directly.</source>
        <translation>Strukturierte Verkabelung besteht aus Glasfaser, die %1 nicht nutzt. Diese Links werden direkt verkabelt.</translation>
    </message>
    <message>
        <source>%1 such panels make %2 mated connections on a link, and a transceiver&apos;s reach allows for %3.</source>
        <translation>%1 solche Patchfelder ergeben %2 Steckverbindungen je Link; die Reichweite eines Transceivers lässt %3 zu.</translation>
    </message>
    <message>
        <source>Leave out the cross-connect</source>
        <translation>Cross-Connect weglassen</translation>
    </message>
    <message>
        <source>Use the usual panel</source>
        <translation>Übliches Patchfeld verwenden</translation>
    </message>
    <message>
        <source>%1 wide, with %2 for equipment and %3.</source>
        <translation>%1 breit, mit %2 für Geräte und %3.</translation>
    </message>
    <message>
        <source>%1 Liquid cooling takes %2 more, and generic nodes stand %3 abreast.</source>
        <translation>%1 Die Flüssigkühlung braucht zusätzlich %2, und je %3 generische Knoten stehen nebeneinander.</translation>
    </message>
    <message>
        <source>%1, %2 and %3.</source>
        <translation>%1, %2 und %3.</translation>
    </message>
    <message>
        <source>A whole rack of %2 and %3. Count racks as nodes.</source>
        <translation>Ein ganzes Rack mit %2 und %3. Zählen Sie Racks als Knoten.</translation>
    </message>
    <message>
        <source>%1 · %2 a port</source>
        <translation>%1 · %2 je Port</translation>
    </message>
    <message>
        <source>%1 links in %2, with %3 mated {3:connection|connections} each.</source>
        <translation>%1 Links auf %2, mit je %3 {3:Steckverbindung|Steckverbindungen}.</translation>
    </message>
    <message>
        <source>%1 hosts do not fit one %2-port director</source>
        <translation>%1 Hosts passen nicht an einen %2-Port-Director</translation>
    </message>
    <message>
        <source>The rails, pins or reserved ports take more than one switch</source>
        <translation>Die Rails, Festlegungen oder reservierten Ports erfordern mehr als einen Switch</translation>
    </message>
    <message>
        <source>%1, so the leaves are %2-port fixed switches, under the chosen spines.</source>
        <translation>%1, daher sind die Leafs Switches mit %2 festen Ports unter den gewählten Spines.</translation>
    </message>
    <message>
        <source>%1, so directors are the spines over %2-port fixed leaves.</source>
        <translation>%1, daher dienen Directors als Spines über Leafs mit %2 festen Ports.</translation>
    </message>
    <message>
        <source>The unjoined rails have from %1 to %2 hosts, and each is built for the fullest. Give every node a port on each rail.</source>
        <translation>Die unverbundenen Rails haben %1 bis %2 Hosts, und alle werden für die höchste Belegung ausgelegt. Geben Sie jedem Knoten einen Port je Rail.</translation>
    </message>
    <message>
        <source>A switch of %1 ports takes %2, but the network rack has %3.</source>
        <translation>Ein Switch mit %1 Ports belegt %2, das Netzwerk-Rack hat aber %3.</translation>
    </message>
    <message>
        <source>The design needs at least %1 links, and the limit is %2. Use fewer nodes, compact sizing or fewer pinned counts.</source>
        <translation>Der Entwurf braucht mindestens %1 Links, die Grenze liegt bei %2. Verwenden Sie weniger Knoten, die kompakte Auslegung oder weniger festgelegte Anzahlen.</translation>
    </message>
    <message>
        <source>A part of this design is wrong. %1</source>
        <translation>Ein Teil dieses Entwurfs ist fehlerhaft. %1</translation>
    </message>
    <message>
        <source>The quote is in %1, as the catalog is, so the exchange rate can only be 1. Name the currency that it is for.</source>
        <translation>Das Angebot lautet wie der Katalog auf %1, daher kann der Wechselkurs nur 1 sein. Geben Sie die Währung an, für die er gilt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is held to %2, so that each stays within a hall.</source>
        <translation>„%1“ wird auf %2 begrenzt, damit jede Einheit innerhalb einer Halle bleibt.</translation>
    </message>
    <message>
        <source>Cluster and floor</source>
        <translation>Cluster und Stellfläche</translation>
    </message>
    <message>
        <source>Node group &quot;%1&quot;</source>
        <translation>Knotengruppe „%1“</translation>
    </message>
    <message>
        <source>%1 of %2 and %3 each, %4 a rack (%5)%7</source>
        <translation>%1 mit je %2 und %3, %4 je Rack (%5)%7</translation>
    </message>
    <message>
        <source>%1 × %6, each a rack of %3%7</source>
        <translation>%1 × %6, je ein Rack mit %3%7</translation>
    </message>
    <message>
        <source>%1 × %6, of %2 and %3 each, %4 a rack (%5)%7</source>
        <translation>%1 × %6, mit je %2 und %3, %4 je Rack (%5)%7</translation>
    </message>
    <message>
        <source>, dual-homed</source>
        <translation>, doppelt angebunden</translation>
    </message>
    <message>
        <source>%1 compute and %2 network, in %3 {3:row|rows}; up to %4 each</source>
        <translation>%1 für Compute und %2 für Netzwerk, in %3 {3:Reihe|Reihen}; je bis zu %4</translation>
    </message>
    <message>
        <source>%1, of up to %2 compute racks, %3 apart</source>
        <translation>%1, mit bis zu %2 Compute-Racks, im Abstand von %3</translation>
    </message>
    <message>
        <source>Cable routes</source>
        <translation>Kabelwege</translation>
    </message>
    <message>
        <source>Row pitch %1, rise to the tray %2, slack factor %3</source>
        <translation>Reihenabstand %1, Steighöhe zur Kabeltrasse %2, Zuschlagsfaktor %3</translation>
    </message>
    <message>
        <source>%1 in all; %2 for switches, managers and optics; the most in one rack, %3, is %4</source>
        <translation>%1 insgesamt; %2 für Switches, Manager und Optik; den höchsten Wert hat Rack %3 mit %4</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>%1 in all; %2 of cables; the heaviest rack, %3, is %4</source>
        <translation>%1 insgesamt; %2 an Kabeln; das schwerste Rack, %3, wiegt %4</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1, %2 {2:switch|switches}, %3 {3:rack|racks}, %4</source>
        <translation>%1, %2 {2:Switch|Switches}, %3 {3:Rack|Racks}, %4</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Ausbau</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>At the final size</source>
        <translation>Im Endausbau</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>%1 today and %2 later, at today&apos;s prices</source>
        <translation>%1 heute und %2 später, zu heutigen Preisen</translation>
    </message>
    <message>
        <source>Running cost over %1 {1:year|years}</source>
        <translation>Betriebskosten über %1 {1:Jahr|Jahre}</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>%1, from %2 at a PUE of %3 and %4 %5 a kWh</source>
        <translation>%1, aus %2 bei einem PUE-Wert von %3 und %4 %5 je kWh</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>%1, at %2% a year of %3 for switches, managers and licences</source>
        <translation>%1, bei jährlich %2 % von %3 für Switches, Manager und Lizenzen</translation>
    </message>
    <message>
        <source>With the purchase</source>
        <translation>Mit Anschaffung</translation>
    </message>
    <message>
        <source>Media: %1</source>
        <translation>Medien: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>%1, %2 Gb/s a port, %3</source>
        <translation>%1, %2 Gb/s je Port, %3</translation>
    </message>
    <message>
        <source>%1, %2 hosts a port through splitters</source>
        <translation>%1, %2 Hosts je Port über Splitterkabel</translation>
    </message>
    <message>
        <source>Built ratio</source>
        <translation>Ist-Verhältnis</translation>
    </message>
    <message>
        <source>%1, with uplinks to spare (asked: %2)</source>
        <translation>%1, mit überzähligen Uplinks (gefordert: %2)</translation>
    </message>
    <message>
        <source>%1 (asked: %2)</source>
        <translation>%1 (gefordert: %2)</translation>
    </message>
    <message>
        <source>Structured cabling</source>
        <translation>Strukturierte Verkabelung</translation>
    </message>
    <message>
        <source>%1; %2 of %3 mated connections</source>
        <translation>%1; %2 von %3 Steckverbindungen</translation>
    </message>
    <message>
        <source>Flat, for a budget: one for a switch, and one for each class of link with its cable and optics</source>
        <translation>Pauschal, für ein Budget: ein Preis je Switch und einer je Linkklasse samt Kabel und Optik</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>%1, on a node</source>
        <translation>%1, auf einem Knoten</translation>
    </message>
    <message>
        <source>%1, with a standby</source>
        <translation>%1, mit Standby</translation>
    </message>
    <message>
        <source>Advised manager</source>
        <translation>Empfohlener Manager</translation>
    </message>
    <message>
        <source>Routing engine</source>
        <translation>Routing-Engine</translation>
    </message>
    <message>
        <source>Nodes are not priced.</source>
        <translation>Knoten sind nicht eingepreist.</translation>
    </message>
    <message>
        <source>Nodes and racks are not priced.</source>
        <translation>Knoten und Racks sind nicht eingepreist.</translation>
    </message>
    <message>
        <source>Nodes and adapters are not priced.</source>
        <translation>Knoten und Adapter sind nicht eingepreist.</translation>
    </message>
    <message>
        <source>Nodes, adapters and racks are not priced.</source>
        <translation>Knoten, Adapter und Racks sind nicht eingepreist.</translation>
    </message>
    <message>
        <source>All prices were entered for this design. %4</source>
        <translation>Alle Preise wurden für diesen Entwurf eingegeben. %4</translation>
    </message>
    <message>
        <source>Prices are planning placeholders dated %1, not a quote. %4</source>
        <translation>Die Preise sind Platzhalter für die Planung (Stand %1), kein Angebot. %4</translation>
    </message>
    <message>
        <source>%2 of %3 prices are planning placeholders dated %1, not a quote. %4</source>
        <translation>%2 von %3 Preisen sind Platzhalter für die Planung (Stand %1), kein Angebot. %4</translation>
    </message>
    <message>
        <source>Rack: %1</source>
        <translation>Rack: %1</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Geeignet</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>Grenzwertig</translation>
    </message>
    <message>
        <source>Too thin</source>
        <translation>Zu knapp</translation>
    </message>
    <message>
        <source>Every endpoint can send at its full rate at once.</source>
        <translation>Alle Endpunkte können gleichzeitig mit voller Rate senden.</translation>
    </message>
    <message>
        <source>Only traffic that nearly all leaves its switch at once is slowed, by up to a fifth.</source>
        <translation>Nur Verkehr, der fast vollständig und gleichzeitig seinen Switch verlässt, wird gebremst, um bis zu ein Fünftel.</translation>
    </message>
    <message>
        <source>All-to-all traffic loses up to a third. Jobs that are packed close lose little.</source>
        <translation>All-to-all-Verkehr verliert bis zu ein Drittel. Dicht platzierte Jobs verlieren wenig.</translation>
    </message>
    <message>
        <source>All-to-all traffic runs at about half rate. Traffic that is local or comes in bursts does well.</source>
        <translation>All-to-all-Verkehr läuft mit etwa halber Rate. Lokaler oder stoßweiser Verkehr läuft gut.</translation>
    </message>
    <message>
        <source>Only a quarter to a half of the endpoints can send far at once. Work must be placed with care.</source>
        <translation>Nur ein Viertel bis die Hälfte der Endpunkte kann gleichzeitig an ferne Ziele senden. Jobs müssen sorgfältig platziert werden.</translation>
    </message>
    <message>
        <source>Few endpoints can send far at once. This is for light traffic, or traffic between neighbours.</source>
        <translation>Nur wenige Endpunkte können gleichzeitig an ferne Ziele senden. Das eignet sich für geringen Verkehr oder Verkehr zwischen Nachbarn.</translation>
    </message>
    <message>
        <source>%1 is marginal for the workload &quot;%2&quot;, which wants %3. %4</source>
        <translation>%1 ist grenzwertig für den Workload „%2“, der %3 verlangt. %4</translation>
    </message>
    <message>
        <source>%1 is too thin for the workload &quot;%2&quot;, which wants %3. %4</source>
        <translation>%1 ist zu knapp für den Workload „%2“, der %3 verlangt. %4</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>%1 is quoted in %2, and %3 in %4. Put both in one currency first.</source>
        <translation>%1 ist in %2 kalkuliert, %3 in %4. Stellen Sie beide zuerst auf dieselbe Währung um.</translation>
    </message>
    <message>
        <source>Cost at the final size</source>
        <translation>Kosten im Endausbau</translation>
    </message>
    <message>
        <source>Today&apos;s, and what is bought later.</source>
        <translation>Die heutigen und die späteren Anschaffungen.</translation>
    </message>
    <message>
        <source>Running cost a year</source>
        <translation>Betriebskosten je Jahr</translation>
    </message>
    <message>
        <source>Energy and support.</source>
        <translation>Energie und Support.</translation>
    </message>
    <message>
        <source>Fabric power</source>
        <translation>Fabric-Leistung</translation>
    </message>
    <message>
        <source>Switches, managers and optics.</source>
        <translation>Switches, Manager und Optik.</translation>
    </message>
    <message>
        <source>End-to-end ratio</source>
        <translation>Gesamtverhältnis</translation>
    </message>
    <message>
        <source>The share of line rate that all can send at once.</source>
        <translation>Der Anteil der Leitungsrate, mit dem alle gleichzeitig senden können.</translation>
    </message>
    <message>
        <source>Delivered per endpoint</source>
        <translation>Nutzrate je Endpunkt</translation>
    </message>
    <message>
        <source>Throughput times line rate.</source>
        <translation>Durchsatz mal Leitungsrate.</translation>
    </message>
    <message>
        <source>Mean latency</source>
        <translation>Mittlere Latenz</translation>
    </message>
    <message>
        <source>Of one packet, cut through, with no other traffic.</source>
        <translation>Für ein Paket, mit Cut-Through, ohne anderen Verkehr.</translation>
    </message>
    <message>
        <source>Switches and links whose failure cuts off the nodes of other switches.</source>
        <translation>Switches und Links, deren Ausfall die Knoten anderer Switches abtrennt.</translation>
    </message>
    <message>
        <source>The amount is in %1, but the quote is in %2.</source>
        <translation>Der Betrag lautet auf %1, das Angebot aber auf %2.</translation>
    </message>
    <message>
        <source>%1 is below zero.</source>
        <translation>%1 ist kleiner als null.</translation>
    </message>
    <message>
        <source>%1 is more than all of the line rate. Write a share, such as 0.5 or 50%.</source>
        <translation>%1 ist mehr als die volle Leitungsrate. Geben Sie einen Anteil an, etwa 0.5 oder 50%.</translation>
    </message>
    <message>
        <source>This option has no %1.</source>
        <translation>In dieser Option gibt es %1 nicht.</translation>
    </message>
    <message>
        <source>%1 does not apply to this topology.</source>
        <translation>%1 gilt nicht für diese Topologie.</translation>
    </message>
    <message>
        <source>%1 does not apply to a switch of the catalog.</source>
        <translation>%1 gilt nicht für einen Switch aus dem Katalog.</translation>
    </message>
    <message>
        <source>%1 is no numeric setting of this design. Write its path in the file, such as %2.</source>
        <translation>%1 ist keine numerische Einstellung dieses Entwurfs. Geben Sie ihren Pfad in der Datei an, etwa %2.</translation>
    </message>
    <message>
        <source>A sweep needs a number here.</source>
        <translation>Ein Parameterlauf braucht hier eine Zahl.</translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3.</source>
        <translation>%1 liegt nicht im Bereich von %2 bis %3.</translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 points, not %2.</source>
        <translation>Ein Parameterlauf umfasst 2 bis %1 Punkte, nicht %2.</translation>
    </message>
    <message>
        <source>The sweep must end above its start, and %2 is not above %1.</source>
        <translation>Der Parameterlauf muss über seinem Startwert enden, und %2 ist nicht größer als %1.</translation>
    </message>
    <message>
        <source>Oversubscribe %1</source>
        <translation>Mit %1 überbuchen</translation>
    </message>
    <message>
        <source>The textbook&apos;s regular shape</source>
        <translation>Die regelmäßige Lehrbuchform</translation>
    </message>
    <message>
        <source>The optical circuit switches</source>
        <translation>Die optischen Circuit-Switches</translation>
    </message>
    <message>
        <source>The rails, and equal bandwidth under skewed traffic</source>
        <translation>Die Rails und gleiche Bandbreite bei ungleichmäßigem Verkehr</translation>
    </message>
    <message>
        <source>Equal bandwidth under skewed traffic</source>
        <translation>Gleiche Bandbreite bei ungleichmäßigem Verkehr</translation>
    </message>
    <message>
        <source>Use unmanaged switches</source>
        <translation>Unmanaged Switches verwenden</translation>
    </message>
    <message>
        <source>Each switch&apos;s own processor and management port</source>
        <translation>Der eigene Prozessor und Management-Port jedes Switches</translation>
    </message>
    <message>
        <source>Use %1-port directors as spines</source>
        <translation>%1-Port-Directors als Spines verwenden</translation>
    </message>
    <message>
        <source>Use one %1-port director</source>
        <translation>Einen %1-Port-Director verwenden</translation>
    </message>
    <message>
        <source>Use %1-port switches</source>
        <translation>%1-Port-Switches verwenden</translation>
    </message>
    <message>
        <source>Run at %1</source>
        <translation>Mit %1 betreiben</translation>
    </message>
    <message>
        <source>Half of each port&apos;s rate</source>
        <translation>Die halbe Rate jedes Ports</translation>
    </message>
    <message>
        <source>Placement: %1</source>
        <translation>Platzierung: %1</translation>
    </message>
    <message>
        <source>Room and power in the nodes&apos; racks</source>
        <translation>Platz und Leistung in den Racks der Knoten</translation>
    </message>
    <message>
        <source>Racks that are cabled within themselves</source>
        <translation>In sich verkabelte Racks</translation>
    </message>
    <message>
        <source>Take the cheapest media</source>
        <translation>Günstigste Medien verwenden</translation>
    </message>
    <message>
        <source>The media that were asked for</source>
        <translation>Die gewünschten Medien</translation>
    </message>
    <message>
        <source>Cable directly</source>
        <translation>Direkt verkabeln</translation>
    </message>
    <message>
        <source>Patch panels and trunks</source>
        <translation>Patchfelder und Trunkkabel</translation>
    </message>
    <message>
        <source>Manage it with OpenSM</source>
        <translation>Mit OpenSM verwalten</translation>
    </message>
    <message>
        <source>UFM&apos;s monitoring, and adaptive routing</source>
        <translation>Das Monitoring von UFM und adaptives Routing</translation>
    </message>
    <message>
        <source>Use %1 {1:node|nodes}, just under a cost step</source>
        <translation>%1 {1:Knoten|Knoten} verwenden, knapp unter einem Kostensprung</translation>
    </message>
    <message>
        <source>Reshape: %1</source>
        <translation>Umformen: %1</translation>
    </message>
    <message>
        <source>Flat prices hold for the design&apos;s own switch and speed only, and those are not among the chosen ones.</source>
        <translation>Pauschalpreise gelten nur für den Switch und die Datenrate des Entwurfs, und diese sind nicht ausgewählt.</translation>
    </message>
    <message>
        <source>None of the chosen switches runs at any of the chosen speeds.</source>
        <translation>Keiner der gewählten Switches läuft mit einer der gewählten Datenraten.</translation>
    </message>
    <message>
        <source>Generic fixed switches</source>
        <translation>Generische Festport-Switches</translation>
    </message>
    <message>
        <source>Generic directors</source>
        <translation>Generische Directors</translation>
    </message>
    <message>
        <source>It must not be empty.</source>
        <translation>Die Angabe darf nicht leer sein.</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 bytes.</source>
        <translation>%1 ist länger als die zulässigen %2 Bytes.</translation>
    </message>
    <message>
        <source>%1 has a line break or a control character. Remove it.</source>
        <translation>%1 enthält einen Zeilenumbruch oder ein Steuerzeichen. Entfernen Sie das Zeichen.</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Give at least one length, from the shortest up, as in 1; 2; 3.</source>
        <translation>Geben Sie mindestens eine Länge an, in aufsteigender Folge, etwa 1; 2; 3.</translation>
    </message>
    <message>
        <source>Each entry must be an object, with the keys %1.</source>
        <translation>Jeder Eintrag muss ein Objekt mit den Schlüsseln %1 sein.</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>Der Schlüssel %1 fehlt.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 ist größer als die zulässigen %2 MB.</translation>
    </message>
    <message>
        <source>Cannot write %1: this format is a folder, and that is a file.</source>
        <translation>%1 kann nicht geschrieben werden: Dieses Format ist ein Ordner, das Ziel aber eine Datei.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Dies ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of %1.</source>
        <translation>Die Klammern sind tiefer verschachtelt als die zulässigen %1 Ebenen.</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Write the number without quotes or separators.</source>
        <translation>%1 kann %2 oder %3 bedeuten. Schreiben Sie die Zahl ohne Anführungs- und Trennzeichen.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it in digits.</source>
        <translation>%1 ist keine Zahl. Schreiben Sie den Wert in Ziffern.</translation>
    </message>
    <message>
        <source>%1 is far too large.</source>
        <translation>%1 ist viel zu groß.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 ist weder true noch false.</translation>
    </message>
    <message>
        <source>%1 is not in the design&apos;s currency, %2.</source>
        <translation>%1 lautet nicht auf die Währung des Entwurfs, %2.</translation>
    </message>
    <message>
        <source>%1 has fractions of a cent. Give at most two decimals.</source>
        <translation>%1 enthält Bruchteile eines Cents. Geben Sie höchstens zwei Nachkommastellen an.</translation>
    </message>
    <message>
        <source>%1 is not a ratio. Write two positive numbers, such as 1:1, 3:2 or 1.5:1.</source>
        <translation>%1 ist kein Verhältnis. Geben Sie zwei positive Zahlen an, etwa 1:1, 3:2 oder 1.5:1.</translation>
    </message>
    <message>
        <source>%1 is not known. Did you mean %2? The choices are: %3.</source>
        <translation>%1 ist nicht bekannt. Meinten Sie %2? Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>%1 is not known. The choices are: %2.</source>
        <translation>%1 ist nicht bekannt. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>A group of %1 has %2 switches, not %3.</source>
        <translation>Eine Gruppe der Form %1 hat %2 Switches, nicht %3.</translation>
    </message>
    <message>
        <source>A group of %1 would pass the limit of %2 links.</source>
        <translation>Eine Gruppe der Größe %1 würde die Grenze von %2 Links überschreiten.</translation>
    </message>
    <message>
        <source>A switch needs %1 host, %2 local and %3 global ports, %4 in all, but has %5.</source>
        <translation>Ein Switch braucht %1 Host-Ports, %2 lokale und %3 globale Ports, insgesamt %4, hat aber %5.</translation>
    </message>
    <message>
        <source>%1 {1:group holds|groups hold} %2 hosts, not %3.</source>
        <translation>%1 {1:Gruppe fasst|Gruppen fassen} %2 Hosts, nicht %3.</translation>
    </message>
    <message>
        <source>A group has %1 global ports, so there can be at most %2 {2:group|groups} with %3 hosts. This design needs %4 groups.</source>
        <translation>Eine Gruppe hat %1 globale Ports, das reicht für höchstens %2 {2:Gruppe|Gruppen} mit %3 Hosts. Dieser Entwurf braucht %4 Gruppen.</translation>
    </message>
    <message>
        <source>%1 links to each of %2 other {2:group|groups} need %3 global ports a group, but there are %4.</source>
        <translation>Je %1 Links zu %2 {2:anderen Gruppe|anderen Gruppen} erfordern %3 globale Ports je Gruppe, es gibt aber %4.</translation>
    </message>
    <message>
        <source>pinned, or fitted</source>
        <translation>festgelegt oder angepasst</translation>
    </message>
    <message>
        <source>Global links</source>
        <translation>Globale Links</translation>
    </message>
    <message>
        <source>Hosts a switch, p</source>
        <translation>Hosts je Switch, p</translation>
    </message>
    <message>
        <source>Global ports a switch, h</source>
        <translation>Globale Ports je Switch, h</translation>
    </message>
    <message>
        <source>Switches a group, a</source>
        <translation>Switches je Gruppe, a</translation>
    </message>
    <message>
        <source>Groups, g</source>
        <translation>Gruppen, g</translation>
    </message>
    <message>
        <source>Local links</source>
        <translation>Lokale Links</translation>
    </message>
    <message>
        <source>none, with one group</source>
        <translation>keine, bei einer Gruppe</translation>
    </message>
    <message>
        <source>Dragonfly of %1 {1:group|groups}</source>
        <translation>Dragonfly mit %1 {1:Gruppe|Gruppen}</translation>
    </message>
    <message>
        <source>It routes any dragonfly without deadlock, even on one virtual lane. dfsssp finds shorter paths, but needs several lanes.</source>
        <translation>Sie routet jeden Dragonfly ohne Deadlock, auch auf nur einer virtuellen Lane. dfsssp findet kürzere Pfade, braucht aber mehrere Lanes.</translation>
    </message>
    <message>
        <source>host to global</source>
        <translation>Host zu global</translation>
    </message>
    <message>
        <source>host to local</source>
        <translation>Host zu lokal</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Dragonfly</translation>
    </message>
    <message>
        <source>A dragonfly joins the switches of a group to each other, and each group to every other. It needs few long cables, but relies on adaptive routing under skewed traffic.</source>
        <translation>Ein Dragonfly verbindet die Switches einer Gruppe untereinander und jede Gruppe mit jeder anderen. Er braucht wenige lange Kabel, ist bei ungleichmäßigem Verkehr aber auf adaptives Routing angewiesen.</translation>
    </message>
    <message>
        <source>After Kim, Dally, Scott and Abts (2008).</source>
        <translation>Nach Kim, Dally, Scott und Abts (2008).</translation>
    </message>
    <message>
        <source>A leaf must reach each of its group&apos;s %1 spines, but has %2 {2:uplink|uplinks}.</source>
        <translation>Ein Leaf muss jeden der %1 Spines seiner Gruppe erreichen, hat aber %2 {2:Uplink|Uplinks}.</translation>
    </message>
    <message>
        <source>A leaf needs %1 ports for hosts and %2 for uplinks, %3 in all, but has %4.</source>
        <translation>Ein Leaf braucht %1 Ports für Hosts und %2 für Uplinks, insgesamt %3, hat aber %4.</translation>
    </message>
    <message>
        <source>A spine needs %1 ports for leaves and %2 global ports, %3 in all, but has %4.</source>
        <translation>Ein Spine braucht %1 Ports für Leafs und %2 globale Ports, insgesamt %3, hat aber %4.</translation>
    </message>
    <message>
        <source>A group has one global port, which joins two groups at most. This design needs %1.</source>
        <translation>Eine Gruppe hat einen globalen Port, womit sich höchstens zwei Gruppen verbinden lassen. Dieser Entwurf braucht %1.</translation>
    </message>
    <message>
        <source>Dense wiring takes a port on every spine for each of the %1 other groups, and a spine has %2 global ports. That holds %3 groups.</source>
        <translation>Dichte Verkabelung belegt an jedem Spine einen Port für jede der %1 anderen Gruppen, und ein Spine hat %2 globale Ports. Das reicht für %3 Gruppen.</translation>
    </message>
    <message>
        <source>Dense wiring joins two groups in each of %1 planes, which %2 {2:link|links} a pair cannot.</source>
        <translation>Dichte Verkabelung verbindet zwei Gruppen in jeder der %1 Planes, was mit %2 {2:Link|Links} je Paar nicht möglich ist.</translation>
    </message>
    <message>
        <source>%1 links to each of %2 other {2:group|groups} take %3 global ports on some spines, which have %4.</source>
        <translation>Je %1 Links zu %2 {2:anderen Gruppe|anderen Gruppen} belegen an manchen Spines %3 globale Ports; diese haben aber %4.</translation>
    </message>
    <message>
        <source>fitted to the nodes and ports</source>
        <translation>an Knoten und Ports angepasst</translation>
    </message>
    <message>
        <source>Hosts a leaf, p</source>
        <translation>Hosts je Leaf, p</translation>
    </message>
    <message>
        <source>Uplinks a leaf, u</source>
        <translation>Uplinks je Leaf, u</translation>
    </message>
    <message>
        <source>Leaves a group, l</source>
        <translation>Leafs je Gruppe, l</translation>
    </message>
    <message>
        <source>Spines a group, s</source>
        <translation>Spines je Gruppe, s</translation>
    </message>
    <message>
        <source>Global ports a spine, h</source>
        <translation>Globale Ports je Spine, h</translation>
    </message>
    <message>
        <source>Leaf-spine links</source>
        <translation>Leaf-Spine-Links</translation>
    </message>
    <message>
        <source>%1 uplinks do not divide evenly among %2. They are spread as evenly as they go, but some paths will carry more than others.</source>
        <translation>%1 Uplinks lassen sich nicht gleichmäßig auf %2 aufteilen. Sie werden so gleichmäßig wie möglich verteilt, aber manche Pfade tragen mehr Last als andere.</translation>
    </message>
    <message>
        <source>A group&apos;s %1 global ports do not reach all %2 others, so some traffic crosses a third group.</source>
        <translation>Die %1 globalen Ports einer Gruppe erreichen nicht alle %2 anderen, daher läuft ein Teil des Verkehrs über eine dritte Gruppe.</translation>
    </message>
    <message>
        <source>Dragonfly+ of one group</source>
        <translation>Dragonfly+ mit einer Gruppe</translation>
    </message>
    <message>
        <source>Dense dragonfly+ of %1 groups</source>
        <translation>Dichter Dragonfly+ mit %1 Gruppen</translation>
    </message>
    <message>
        <source>Sparse dragonfly+ of %1 groups</source>
        <translation>Dünner Dragonfly+ mit %1 Gruppen</translation>
    </message>
    <message>
        <source>at the leaves</source>
        <translation>an den Leafs</translation>
    </message>
    <message>
        <source>It routes any dragonfly+ without deadlock on one virtual lane; dfsssp needs about three. Adaptive routing, which this topology wants, takes NVIDIA&apos;s subnet manager.</source>
        <translation>Sie routet jeden Dragonfly+ ohne Deadlock auf einer virtuellen Lane; dfsssp braucht etwa drei. Adaptives Routing, das diese Topologie verlangt, erfordert den Subnetzmanager von NVIDIA.</translation>
    </message>
    <message>
        <source>Dragonfly+</source>
        <translation>Dragonfly+</translation>
    </message>
    <message>
        <source>A dragonfly+ joins leaf-spine groups spine to spine, with no core tier. That saves a fat-tree&apos;s cores and half its long cables, but traffic between two groups needs adaptive routing.</source>
        <translation>Ein Dragonfly+ verbindet Leaf-Spine-Gruppen von Spine zu Spine, ohne Core-Ebene. Das spart die Cores eines Fat-Trees und die Hälfte seiner langen Kabel, aber der Verkehr zwischen zwei Gruppen braucht adaptives Routing.</translation>
    </message>
    <message>
        <source>After Shpiner, Haramaty, Eliad, Zdornov, Gafni and Zahavi (2017).</source>
        <translation>Nach Shpiner, Haramaty, Eliad, Zdornov, Gafni und Zahavi (2017).</translation>
    </message>
    <message>
        <source>Plain ECMP and packet spraying do not suit paths of unequal length: they leave the detours empty, or load them as if they were direct. Give each group an AS of its own, with VRFs that keep direct and detoured traffic apart, and use weighted ECMP or adaptive routing.</source>
        <translation>Einfaches ECMP und Packet Spraying eignen sich nicht für ungleich lange Pfade: Sie lassen die Umwege ungenutzt oder belasten sie wie direkte Pfade. Geben Sie jeder Gruppe ein eigenes AS, mit VRFs, die direkten und umgeleiteten Verkehr trennen, und verwenden Sie gewichtetes ECMP oder adaptives Routing.</translation>
    </message>
    <message>
        <source>Groups of the balanced size have %1 switches for hosts, but %2 {2:holds|hold} them all.</source>
        <translation>Gruppen der ausgewogenen Größe haben %1 Switches für Hosts, aber schon %2 {2:reicht|reichen} für alle.</translation>
    </message>
    <message>
        <source>Clear the pins</source>
        <translation>Festlegungen aufheben</translation>
    </message>
    <message>
        <source>The textbook three-tier tree is 1:1, whatever ratio is asked. Compact sizing builds the ratio.</source>
        <translation>Der dreistufige Lehrbuchbaum hat immer 1:1, unabhängig vom geforderten Verhältnis. Die kompakte Auslegung setzt das Verhältnis um.</translation>
    </message>
    <message>
        <source>The textbook formula rounds %1 to %2 host ports and %3 uplinks a leaf, which is %4.</source>
        <translation>Die Lehrbuchformel rundet %1 auf %2 Host-Ports und %3 Uplinks je Leaf, also %4.</translation>
    </message>
    <message>
        <source>The pinned counts make tier %1 %2, where %3 was asked.</source>
        <translation>Die festgelegten Anzahlen ergeben auf Ebene %1 ein Verhältnis von %2, gefordert war %3.</translation>
    </message>
    <message>
        <source>One spine joins all %1 leaves, so its failure would split the fabric.</source>
        <translation>Ein einziger Spine verbindet alle %1 Leafs, sein Ausfall würde die Fabric daher auftrennen.</translation>
    </message>
    <message>
        <source>Use two spines</source>
        <translation>Zwei Spines verwenden</translation>
    </message>
    <message>
        <source>All shortest paths have one length, so ECMP works. Few large flows, as in training, need adaptive routing or packet spraying to fill them evenly.</source>
        <translation>Alle kürzesten Pfade sind gleich lang, daher funktioniert ECMP. Wenige große Flows, wie beim Training, brauchen adaptives Routing oder Packet Spraying, um sie gleichmäßig auszulasten.</translation>
    </message>
    <message>
        <source>With one leaf there is no tree to balance, and ftree would refuse it.</source>
        <translation>Mit nur einem Leaf gibt es keinen Baum auszubalancieren, und ftree würde die Fabric ablehnen.</translation>
    </message>
    <message>
        <source>It spreads routes evenly over the uplinks of a fat-tree and cannot deadlock.</source>
        <translation>Sie verteilt die Routen gleichmäßig auf die Uplinks eines Fat-Trees und ist frei von Deadlocks.</translation>
    </message>
    <message>
        <source>It spreads routes evenly and cannot deadlock. This tree is not fully symmetric, so give OpenSM the top tier as its root list.</source>
        <translation>Sie verteilt die Routen gleichmäßig und ist frei von Deadlocks. Dieser Baum ist nicht ganz symmetrisch; geben Sie OpenSM daher die oberste Ebene als Root-Liste vor.</translation>
    </message>
    <message>
        <source>Single switch</source>
        <translation>Einzelner Switch</translation>
    </message>
    <message>
        <source>Fat-tree of %1 tiers</source>
        <translation>Fat-Tree mit %1 Ebenen</translation>
    </message>
    <message>
        <source>end to end</source>
        <translation>Ende zu Ende</translation>
    </message>
    <message>
        <source>bandwidth down / up at each tier&apos;s worst switch</source>
        <translation>Bandbreite abwärts / aufwärts am ungünstigsten Switch jeder Ebene</translation>
    </message>
    <message>
        <source>This leaf has %1 ports for hosts and %2 for uplinks.</source>
        <translation>Dieses Leaf hat %1 Ports für Hosts und %2 für Uplinks.</translation>
    </message>
    <message>
        <source>A leaf would need %1 ports for its hosts and uplinks, but the switch has %2.</source>
        <translation>Ein Leaf bräuchte %1 Ports für seine Hosts und Uplinks, der Switch hat aber %2.</translation>
    </message>
    <message>
        <source>No fat-tree of %1-port switches holds %2 host {2:port|ports} with %3. Every leaf must reach each spine of its pod, and all pods have as many spines.</source>
        <translation>Kein Fat-Tree aus %1-Port-Switches fasst %2 {2:Host-Port|Host-Ports} mit %3. Jedes Leaf muss jeden Spine seines Pods erreichen, und alle Pods haben gleich viele Spines.</translation>
    </message>
    <message>
        <source>The textbook tree has at most three tiers, which with %1-port switches do not hold %2 hosts.</source>
        <translation>Der Lehrbuchbaum hat höchstens drei Ebenen, die mit %1-Port-Switches nicht für %2 Hosts reichen.</translation>
    </message>
    <message>
        <source>At %1, a %2-port switch has no port left to face down.</source>
        <translation>Bei %1 bleibt einem %2-Port-Switch kein Port für Downlinks.</translation>
    </message>
    <message>
        <source>Even eight tiers of %1-port switches do not hold %2 hosts. Use a switch with more ports.</source>
        <translation>Selbst acht Ebenen aus %1-Port-Switches reichen nicht für %2 Hosts. Verwenden Sie einen Switch mit mehr Ports.</translation>
    </message>
    <message>
        <source>Fat-tree</source>
        <translation>Fat-Tree</translation>
    </message>
    <message>
        <source>A fat-tree joins leaves through spines, and pods through cores. It gives every pair of hosts the same bandwidth, whatever the traffic.</source>
        <translation>Ein Fat-Tree verbindet Leafs über Spines und Pods über Cores. Er bietet jedem Host-Paar dieselbe Bandbreite, unabhängig vom Verkehr.</translation>
    </message>
    <message>
        <source>After Leiserson (1985) and Al-Fares, Loukissas and Vahdat (2008).</source>
        <translation>Nach Leiserson (1985) sowie Al-Fares, Loukissas und Vahdat (2008).</translation>
    </message>
    <message>
        <source>ECMP spreads traffic well, since all shortest paths have one length. For lossless traffic, route in dimension order, or priority flow control can deadlock.</source>
        <translation>ECMP verteilt den Verkehr gut, da alle kürzesten Pfade gleich lang sind. Routen Sie verlustfreien Verkehr in Dimensionsreihenfolge, sonst kann Priority Flow Control zu Deadlocks führen.</translation>
    </message>
    <message>
        <source>Hypercube of %1 {1:dimension|dimensions}</source>
        <translation>Hyperwürfel mit %1 {1:Dimension|Dimensionen}</translation>
    </message>
    <message>
        <source>dor needs the ports in dimension order, which filling twin cages upsets. nue needs no order.</source>
        <translation>dor braucht die Ports in Dimensionsreihenfolge, die beim Füllen von Doppelschächten verloren geht. nue braucht keine Reihenfolge.</translation>
    </message>
    <message>
        <source>The ports are numbered in dimension order, so dor takes shortest paths and cannot deadlock.</source>
        <translation>Die Ports sind in Dimensionsreihenfolge nummeriert, daher nimmt dor die kürzesten Pfade und ist frei von Deadlocks.</translation>
    </message>
    <message>
        <source>Routers, P</source>
        <translation>Router, P</translation>
    </message>
    <message>
        <source>2ⁿ, the least with P ≥ N / p</source>
        <translation>2ⁿ, der kleinste Wert mit P ≥ N / p</translation>
    </message>
    <message>
        <source>Neighbour links</source>
        <translation>Nachbar-Links</translation>
    </message>
    <message>
        <source>Hypercube</source>
        <translation>Hyperwürfel</translation>
    </message>
    <message>
        <source>A hypercube doubles with each dimension, and a switch has one neighbour in each. Paths are short and many, but it comes only in powers of two and its top dimensions need long cables.</source>
        <translation>Ein Hyperwürfel verdoppelt sich mit jeder Dimension, und ein Switch hat in jeder einen Nachbarn. Die Pfade sind kurz und zahlreich, aber es gibt ihn nur in Zweierpotenzen, und seine obersten Dimensionen brauchen lange Kabel.</translation>
    </message>
    <message>
        <source>After Seitz (1985).</source>
        <translation>Nach Seitz (1985).</translation>
    </message>
    <message>
        <source>One-dimensional flattened butterfly of %1 routers</source>
        <translation>Eindimensionaler Flattened Butterfly mit %1 Routern</translation>
    </message>
    <message>
        <source>One-dimensional HyperX of %1 routers</source>
        <translation>Eindimensionaler HyperX mit %1 Routern</translation>
    </message>
    <message>
        <source>Flattened butterfly of %1</source>
        <translation>Flattened Butterfly der Form %1</translation>
    </message>
    <message>
        <source>HyperX of %1</source>
        <translation>HyperX der Form %1</translation>
    </message>
    <message>
        <source>It routes any HyperX without deadlock, even on one virtual lane. dfsssp finds shorter paths, but needs more lanes as dimensions are added.</source>
        <translation>Sie routet jeden HyperX ohne Deadlock, auch auf nur einer virtuellen Lane. dfsssp findet kürzere Pfade, braucht aber mit zunehmender Dimensionszahl mehr Lanes.</translation>
    </message>
    <message>
        <source>Neighbours have one shortest path, which plain ECMP overloads under skewed traffic. Use weighted or adaptive routing that can take a detour.</source>
        <translation>Zwischen Nachbarn gibt es nur einen kürzesten Pfad, den einfaches ECMP bei ungleichmäßigem Verkehr überlastet. Verwenden Sie gewichtetes oder adaptives Routing, das Umwege nehmen kann.</translation>
    </message>
    <message>
        <source>the product of the extents</source>
        <translation>das Produkt der Ausdehnungen</translation>
    </message>
    <message>
        <source>the fewest dimensions with P ≥ N / p</source>
        <translation>die wenigsten Dimensionen mit P ≥ N / p</translation>
    </message>
    <message>
        <source>b × P × Σ (extent − 1) / 2</source>
        <translation>b × P × Σ (Ausdehnung − 1) / 2</translation>
    </message>
    <message>
        <source>A flattened butterfly has equal extents, and %1 has not. That is a HyperX.</source>
        <translation>Ein Flattened Butterfly hat gleiche Ausdehnungen, %1 aber nicht. Das ist ein HyperX.</translation>
    </message>
    <message>
        <source>Make it a HyperX</source>
        <translation>Zum HyperX machen</translation>
    </message>
    <message>
        <source>A HyperX joins every switch to all others in its row, its column and so on: one hop a dimension, with no spines. Most cables leave the rack, and it needs adaptive routing.</source>
        <translation>Ein HyperX verbindet jeden Switch mit allen anderen in seiner Zeile, seiner Spalte und so weiter: ein Hop je Dimension, ohne Spines. Die meisten Kabel verlassen das Rack, und er braucht adaptives Routing.</translation>
    </message>
    <message>
        <source>After Ahn, Binkert, Davis, McLaren and Schreiber (2009).</source>
        <translation>Nach Ahn, Binkert, Davis, McLaren und Schreiber (2009).</translation>
    </message>
    <message>
        <source>Flattened butterfly</source>
        <translation>Flattened Butterfly</translation>
    </message>
    <message>
        <source>A flattened butterfly is a HyperX whose extents are all equal. It takes about half a fat-tree&apos;s cables on even traffic, but comes in fewer sizes and needs adaptive routing.</source>
        <translation>Ein Flattened Butterfly ist ein HyperX, dessen Ausdehnungen alle gleich sind. Bei gleichmäßigem Verkehr braucht er etwa halb so viele Kabel wie ein Fat-Tree, ist aber in weniger Größen möglich und benötigt adaptives Routing.</translation>
    </message>
    <message>
        <source>After Kim, Dally and Abts (2007).</source>
        <translation>Nach Kim, Dally und Abts (2007).</translation>
    </message>
    <message>
        <source>A switch needs %1 for hosts and %2 in each of %3 directions, %4 ports in all, but has %5.</source>
        <translation>Ein Switch braucht %1 für Hosts und %2 in jede von %3 Richtungen, insgesamt %4 Ports, hat aber %5.</translation>
    </message>
    <message>
        <source>%1 dimensions are asked for, and this topology can have up to %2.</source>
        <translation>Verlangt sind %1 Dimensionen, diese Topologie kann bis zu %2 haben.</translation>
    </message>
    <message>
        <source>A grid of %1 would pass the limit of %2 links.</source>
        <translation>Ein Gitter von %1 würde die Grenze von %2 Links überschreiten.</translation>
    </message>
    <message>
        <source>A grid of %1 with %2 {2:host|hosts} a switch holds %3 hosts, not %4.</source>
        <translation>Ein Gitter von %1 mit %2 {2:Host|Hosts} je Switch fasst %3 Hosts, nicht %4.</translation>
    </message>
    <message>
        <source>one, in the textbook</source>
        <translation>einer, laut Lehrbuch</translation>
    </message>
    <message>
        <source>what the links leave</source>
        <translation>was die Links übrig lassen</translation>
    </message>
    <message>
        <source>one holds all hosts</source>
        <translation>einer fasst alle Hosts</translation>
    </message>
    <message>
        <source>Links a direction, b</source>
        <translation>Links je Richtung, b</translation>
    </message>
    <message>
        <source>⌊(R − host ports) / directions⌋</source>
        <translation>⌊(R − Host-Ports) / Richtungen⌋</translation>
    </message>
    <message>
        <source>The extents %1 are built, although %2 dimensions are asked for.</source>
        <translation>Gebaut werden die Kantenlängen %1, obwohl %2 Dimensionen verlangt sind.</translation>
    </message>
    <message>
        <source>%1 of the %2 routers have no host.</source>
        <translation>%1 der %2 Router haben keinen Host.</translation>
    </message>
    <message>
        <source>at the bisection</source>
        <translation>an der Bisektion</translation>
    </message>
    <message>
        <source>With one or two switches, shortest paths cannot deadlock.</source>
        <translation>Bei einem oder zwei Switches sind kürzeste Pfade frei von Deadlocks.</translation>
    </message>
    <message>
        <source>hosts in the fuller half / links across</source>
        <translation>Hosts der volleren Hälfte / querende Links</translation>
    </message>
    <message>
        <source>ECMP finds the shortest paths, but they are long and unevenly loaded. For lossless traffic, route in dimension order, or priority flow control can deadlock.</source>
        <translation>ECMP findet die kürzesten Pfade, doch sie sind lang und ungleich belastet. Routen Sie verlustfreien Verkehr in Dimensionsreihenfolge, sonst kann Priority Flow Control zu Deadlocks führen.</translation>
    </message>
    <message>
        <source>torus-2QoS takes two or three dimensions only. nue routes any number without deadlock.</source>
        <translation>torus-2QoS unterstützt nur zwei oder drei Dimensionen. nue routet beliebig viele ohne Deadlock.</translation>
    </message>
    <message>
        <source>It routes a 2D or 3D torus or mesh in dimension order and breaks each ring&apos;s credit loop with virtual lanes. It needs QoS switched on.</source>
        <translation>Sie routet einen Torus oder ein Mesh in 2D oder 3D in Dimensionsreihenfolge und bricht die Credit-Schleife jedes Rings mit virtuellen Lanes auf. QoS muss eingeschaltet sein.</translation>
    </message>
    <message>
        <source>Mesh of %1</source>
        <translation>Mesh %1</translation>
    </message>
    <message>
        <source>Folded torus of %1</source>
        <translation>Gefalteter Torus %1</translation>
    </message>
    <message>
        <source>Torus of %1</source>
        <translation>Torus %1</translation>
    </message>
    <message>
        <source>the most even extents with P ≥ N / p</source>
        <translation>die gleichmäßigsten Kantenlängen mit P ≥ N / p</translation>
    </message>
    <message>
        <source>Wraparound links, W</source>
        <translation>Ringschluss-Links, W</translation>
    </message>
    <message>
        <source>Links left out at the edges, W</source>
        <translation>An den Rändern entfallene Links, W</translation>
    </message>
    <message>
        <source>b × Σ (P / extent)</source>
        <translation>b × Σ (P / Kantenlänge)</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>A torus joins each switch to its neighbours in up to six dimensions, with the ends wrapped round. It needs no spines and suits traffic between neighbours; all-to-all traffic crosses many hops.</source>
        <translation>Ein Torus verbindet jeden Switch in bis zu sechs Dimensionen mit seinen Nachbarn und schließt die Enden zum Ring. Er braucht keine Spines und eignet sich für Verkehr zwischen Nachbarn; All-to-all-Verkehr läuft über viele Hops.</translation>
    </message>
    <message>
        <source>After Dally and Towles (2004).</source>
        <translation>Nach Dally und Towles (2004).</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>A mesh is a torus without the wraparound links. It saves the longest cables, at half the bisection and twice the longest path.</source>
        <translation>Ein Mesh ist ein Torus ohne Ringschluss-Links. Es spart die längsten Kabel, halbiert aber die Bisektion und verdoppelt den längsten Pfad.</translation>
    </message>
    <message>
        <source>L = sides × ⌈ports a side / d⌉</source>
        <translation>L = Seiten × ⌈Ports je Seite / d⌉</translation>
    </message>
    <message>
        <source>L = rails × ⌈ports a rail / d⌉</source>
        <translation>L = Rails × ⌈Ports je Rail / d⌉</translation>
    </message>
    <message>
        <source>L = racks × ⌈ports a rack / d⌉</source>
        <translation>L = Racks × ⌈Ports je Rack / d⌉</translation>
    </message>
    <message>
        <source>Host ports a leaf</source>
        <translation>Host-Ports je Leaf</translation>
    </message>
    <message>
        <source>d, for the fewest switches, with d + u ≤ R</source>
        <translation>d, für die wenigsten Switches, mit d + u ≤ R</translation>
    </message>
    <message>
        <source>u ≥ d × up / down, in equal bundles</source>
        <translation>u ≥ d × aufwärts / abwärts, in gleichen Bündeln</translation>
    </message>
    <message>
        <source>u, the most that the pins allow</source>
        <translation>u, so viele, wie die Festlegungen erlauben</translation>
    </message>
    <message>
        <source>d, on the ports for hosts</source>
        <translation>d, an den Ports für Hosts</translation>
    </message>
    <message>
        <source>d legs, s a port, with ⌈d / s⌉ + u ≤ R</source>
        <translation>d Zweige, s je Port, mit ⌈d / s⌉ + u ≤ R</translation>
    </message>
    <message>
        <source>u, each with the bandwidth of %1 hosts</source>
        <translation>u, jeder mit der Bandbreite von %1 Hosts</translation>
    </message>
    <message>
        <source>d, from the pins</source>
        <translation>d, aus den Festlegungen</translation>
    </message>
    <message>
        <source>u, pinned</source>
        <translation>u, festgelegt</translation>
    </message>
    <message>
        <source>pinned, with uneven bundles</source>
        <translation>festgelegt, mit ungleichen Bündeln</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>L = P × leaves a pod</source>
        <translation>L = P × Leafs je Pod</translation>
    </message>
    <message>
        <source>P = ⌈L / leaves a pod⌉</source>
        <translation>P = ⌈L / Leafs je Pod⌉</translation>
    </message>
    <message>
        <source>s = u / links to each spine</source>
        <translation>s = u / Links zu jedem Spine</translation>
    </message>
    <message>
        <source>Uplinks a spine</source>
        <translation>Uplinks je Spine</translation>
    </message>
    <message>
        <source>v, with links down + v ≤ the spine&apos;s ports</source>
        <translation>v, mit Downlinks + v ≤ Ports des Spines</translation>
    </message>
    <message>
        <source>C = s × v / links to each core</source>
        <translation>C = s × v / Links zu jedem Core</translation>
    </message>
    <message>
        <source>Cores in tier %1</source>
        <translation>Cores in Ebene %1</translation>
    </message>
    <message>
        <source>blocks × switches a block</source>
        <translation>Blöcke × Switches je Block</translation>
    </message>
    <message>
        <source>one, since N ≤ R</source>
        <translation>einer, da N ≤ R</translation>
    </message>
    <message>
        <source>the fewest that hold N</source>
        <translation>die wenigsten, die N fassen</translation>
    </message>
    <message>
        <source>S = u / links to each spine</source>
        <translation>S = u / Links zu jedem Spine</translation>
    </message>
    <message>
        <source>Ports used on a spine</source>
        <translation>Belegte Ports je Spine</translation>
    </message>
    <message>
        <source>L × u / S ≤ the spine&apos;s ports</source>
        <translation>L × u / S ≤ Ports des Spines</translation>
    </message>
    <message>
        <source>Spine-core links</source>
        <translation>Spine-Core-Links</translation>
    </message>
    <message>
        <source>Links above tier %1</source>
        <translation>Links über Ebene %1</translation>
    </message>
    <message>
        <source>switches × uplinks</source>
        <translation>Switches × Uplinks</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The analysis was cancelled, so figures are missing.</source>
        <translation>Die Analyse wurde abgebrochen, daher fehlen Kennzahlen.</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Erneut analysieren</translation>
    </message>
    <message>
        <source>Target ratio</source>
        <translation>Zielverhältnis</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>How full you are willing to run the uplinks.</source>
        <translation>Wie stark Sie die Uplinks auslasten wollen.</translation>
    </message>
    <message>
        <source>Capacity at each tier</source>
        <translation>Kapazität je Ebene</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>links that leave each</source>
        <translation>jeweils abgehende Links</translation>
    </message>
    <message>
        <source>The saving less the time lost, by the share of a step spent communicating</source>
        <translation>Ersparnis abzüglich Zeitverlust, nach Kommunikationsanteil je Schritt</translation>
    </message>
    <message>
        <source>Other ratios</source>
        <translation>Andere Verhältnisse</translation>
    </message>
    <message>
        <source>An accelerator hour costs</source>
        <translation>Eine Beschleunigerstunde kostet</translation>
    </message>
    <message>
        <source>Share of a step spent communicating</source>
        <translation>Kommunikationsanteil je Schritt</translation>
    </message>
    <message>
        <source>On the fullest fabric, and not hidden behind computing.</source>
        <translation>Auf der am stärksten ausgebauten Fabric, soweit nicht von Rechenzeit verdeckt.</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>A count and Gb/s, for one plane. The design plays no part here.</source>
        <translation>Anzahl und Gb/s, für eine Plane. Der Entwurf spielt hier keine Rolle.</translation>
    </message>
    <message>
        <source>A count and Gb/s, for one plane.</source>
        <translation>Anzahl und Gb/s, für eine Plane.</translation>
    </message>
    <message>
        <source>Failed uplinks</source>
        <translation>Ausgefallene Uplinks</translation>
    </message>
    <message>
        <source>The ratio as uplinks fail</source>
        <translation>Das Verhältnis bei Uplink-Ausfällen</translation>
    </message>
    <message>
        <source>failed uplinks</source>
        <translation>ausgefallene Uplinks</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>Änderungsauftrag</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Compare with a file…</source>
        <translation>Mit Datei vergleichen…</translation>
    </message>
    <message>
        <source>Change order (XLSX)</source>
        <translation>Änderungsauftrag (XLSX)</translation>
    </message>
    <message>
        <source>A change order takes two designs</source>
        <translation>Ein Änderungsauftrag braucht zwei Entwürfe</translation>
    </message>
    <message>
        <source>Duplicate this one as a new option, from the Options menu, or compare it with a file. The parts and cables that differ are then listed here.</source>
        <translation>Duplizieren Sie diesen im Menü „Optionen“ als neue Option oder vergleichen Sie ihn mit einer Datei. Die abweichenden Teile und Kabel stehen dann hier.</translation>
    </message>
    <message>
        <source>There is no change order</source>
        <translation>Es gibt keinen Änderungsauftrag</translation>
    </message>
    <message>
        <source>Compare with a file</source>
        <translation>Mit Datei vergleichen</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>%1 was not opened</source>
        <translation>%1 wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>Export the change order…</source>
        <translation>Änderungsauftrag exportieren…</translation>
    </message>
    <message>
        <source>Nothing has failed</source>
        <translation>Nichts ist ausgefallen</translation>
    </message>
    <message>
        <source>Click a switch or a line in the drawing, or enter a count above.</source>
        <translation>Klicken Sie in der Zeichnung auf einen Switch oder eine Linie, oder geben Sie oben eine Anzahl ein.</translation>
    </message>
    <message>
        <source>Link loads with failures: %1, %2</source>
        <translation>Link-Lasten bei Ausfällen: %1, %2</translation>
    </message>
    <message>
        <source>Throughput by the share of links failed (estimate)</source>
        <translation>Durchsatz nach Anteil ausgefallener Links (Schätzung)</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Fail links</source>
        <translation>Ausfall: Links</translation>
    </message>
    <message>
        <source>This many links between switches, drawn at random.</source>
        <translation>So viele Links zwischen Switches, zufällig gewählt.</translation>
    </message>
    <message>
        <source>spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>This many switches above the leaves, drawn at random.</source>
        <translation>So viele Switches oberhalb der Leafs, zufällig gewählt.</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>Leafs</translation>
    </message>
    <message>
        <source>This many switches with hosts, drawn at random.</source>
        <translation>So viele Switches mit Hosts, zufällig gewählt.</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>Plane</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Fail it</source>
        <translation>Ausfallen lassen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Every pattern with this routing</source>
        <translation>Alle Muster mit diesem Routing</translation>
    </message>
    <message>
        <source>Link loads at full rate: %1, %2</source>
        <translation>Link-Lasten bei voller Rate: %1, %2</translation>
    </message>
    <message>
        <source>Paths and latency</source>
        <translation>Pfade und Latenz</translation>
    </message>
    <message>
        <source>Message size in bytes</source>
        <translation>Nachrichtengröße in Byte</translation>
    </message>
    <message>
        <source>Pairs of endpoints, by their distance</source>
        <translation>Endpunktpaare nach Entfernung</translation>
    </message>
    <message>
        <source>hops between switches</source>
        <translation>Hops zwischen Switches</translation>
    </message>
    <message>
        <source>Bus bandwidth by message size</source>
        <translation>Busbandbreite nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>Time by message size</source>
        <translation>Zeit nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>Nodes in the job</source>
        <translation>Knoten im Job</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>On the first nodes, in order.</source>
        <translation>Auf den ersten Knoten, der Reihe nach.</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>On nodes drawn at random, in random order.</source>
        <translation>Auf zufällig gewählten Knoten, in zufälliger Reihenfolge.</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Flows</translation>
    </message>
    <message>
        <source>A host&apos;s flows or queue pairs. More of them collide less.</source>
        <translation>Flows oder Queue Pairs eines Hosts. Je mehr, desto weniger Kollisionen.</translation>
    </message>
    <message>
        <source>Find designs</source>
        <translation>Entwürfe finden</translation>
    </message>
    <message>
        <source>Topologies</source>
        <translation>Topologien</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Platzierungen</translation>
    </message>
    <message>
        <source>No single point of failure</source>
        <translation>Kein SPOF</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The most that the whole plan may cost, such as 2.5M.</source>
        <translation>Was der ganze Plan höchstens kosten darf, etwa 2,5M.</translation>
    </message>
    <message>
        <source>Ratio ≤</source>
        <translation>Verhältnis ≤</translation>
    </message>
    <message>
        <source>The worst oversubscription, end to end.</source>
        <translation>Die höchste Überbuchung, Ende zu Ende.</translation>
    </message>
    <message>
        <source>Bisection ≥</source>
        <translation>Bisektion ≥</translation>
    </message>
    <message>
        <source>In Tb/s, one way.</source>
        <translation>In Tb/s, in eine Richtung.</translation>
    </message>
    <message>
        <source>Tb/s</source>
        <translation>Tb/s</translation>
    </message>
    <message>
        <source>Hops ≤</source>
        <translation>Hops ≤</translation>
    </message>
    <message>
        <source>Links between switches, on the longest path.</source>
        <translation>Links zwischen Switches auf dem längsten Pfad.</translation>
    </message>
    <message>
        <source>kW ≤</source>
        <translation>kW ≤</translation>
    </message>
    <message>
        <source>The power of switches, managers and optics.</source>
        <translation>Die Leistung von Switches, Managern und Optik.</translation>
    </message>
    <message>
        <source>Racks ≤</source>
        <translation>Racks ≤</translation>
    </message>
    <message>
        <source>Compute and network racks together.</source>
        <translation>Rechen- und Netzwerk-Racks zusammen.</translation>
    </message>
    <message>
        <source>Grow to</source>
        <translation>Ausbau auf</translation>
    </message>
    <message>
        <source>Every design is then sized for this many nodes, and priced for today&apos;s.</source>
        <translation>Jeder Entwurf wird dann für so viele Knoten ausgelegt und für die heutigen kalkuliert.</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>No one switch or link may cut off the nodes of other switches.</source>
        <translation>Kein einzelner Switch oder Link darf die Knoten anderer Switches abtrennen.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only the current one</source>
        <translation>Nur die aktuelle</translation>
    </message>
    <message>
        <source>%1 (%2 Gb/s)</source>
        <translation>%1 (%2 Gb/s)</translation>
    </message>
    <message>
        <source>InfiniBand at this rate</source>
        <translation>InfiniBand mit dieser Rate</translation>
    </message>
    <message>
        <source>Ethernet at this rate</source>
        <translation>Ethernet mit dieser Rate</translation>
    </message>
    <message>
        <source>Either at this rate</source>
        <translation>Beide mit dieser Rate</translation>
    </message>
    <message>
        <source>The search was cancelled, so designs are missing.</source>
        <translation>Die Suche wurde abgebrochen, daher fehlen Entwürfe.</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Designs found</source>
        <translation>Gefundene Entwürfe</translation>
    </message>
    <message>
        <source>Upward</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>against</source>
        <translation>über</translation>
    </message>
    <message>
        <source>%1 {1:design|designs}, %2 on the front.</source>
        <translation>%1 {1:Entwurf|Entwürfe}, %2 auf der Pareto-Front.</translation>
    </message>
    <message>
        <source>A limit cannot be read</source>
        <translation>Ein Grenzwert ist nicht lesbar</translation>
    </message>
    <message>
        <source>A large search</source>
        <translation>Eine große Suche</translation>
    </message>
    <message>
        <source>Planning every design for %1 endpoints takes minutes or more. Fewer ticks make it quicker.</source>
        <translation>Alle Entwürfe für %1 Endpunkte zu planen, dauert Minuten oder länger. Mit weniger Häkchen geht es schneller.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Nothing was searched</source>
        <translation>Es wurde nichts gesucht</translation>
    </message>
    <message>
        <source>No design so far meets the limits</source>
        <translation>Bisher hält kein Entwurf die Grenzwerte ein</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Adopt: %1</source>
        <translation>Übernehmen: %1</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Add as an option…</source>
        <translation>Als Option hinzufügen…</translation>
    </message>
    <message>
        <source>Options side by side</source>
        <translation>Optionen nebeneinander</translation>
    </message>
    <message>
        <source>Click to show and edit this option.</source>
        <translation>Klicken Sie, um diese Option anzuzeigen und zu bearbeiten.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Duplicate as a new option…</source>
        <translation>Als neue Option duplizieren…</translation>
    </message>
    <message>
        <source>%1 of %2 options</source>
        <translation>%1 von %2 Optionen</translation>
    </message>
    <message>
        <source>Change the copy, and see both here.</source>
        <translation>Ändern Sie die Kopie, dann sehen Sie hier beide.</translation>
    </message>
    <message>
        <source>Discount: %1</source>
        <translation>Rabatt: %1</translation>
    </message>
    <message>
        <source>Flat price: %1</source>
        <translation>Pauschalpreis: %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>Each point is a whole plan</source>
        <translation>Jeder Punkt ist ein ganzer Plan</translation>
    </message>
    <message>
        <source>%1 has no plan at %2: %3</source>
        <translation>%1 hat bei %2 keinen Plan: %3</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterlauf</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Sweep (CSV)</source>
        <translation>Parameterlauf (CSV)</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>The file has no fabric, so one was added with the default settings.</source>
        <translation>Die Datei enthält keine Fabric, daher wurde eine mit den Standardwerten hinzugefügt.</translation>
    </message>
    <message>
        <source>Planning was cancelled, so the figures are those of an earlier design.</source>
        <translation>Die Planung wurde abgebrochen, daher stammen die Zahlen von einem früheren Entwurf.</translation>
    </message>
    <message>
        <source>Unsaved work could not be copied for recovery. %1</source>
        <translation>Ungespeicherte Arbeit konnte nicht für die Wiederherstellung kopiert werden. %1</translation>
    </message>
    <message>
        <source>Rows in bold differ. Changes are against the first option.</source>
        <translation>Fette Zeilen unterscheiden sich. Änderungen beziehen sich auf die erste Option.</translation>
    </message>
    <message>
        <source>It cannot be built. %1</source>
        <translation>Nicht baubar. %1</translation>
    </message>
    <message>
        <source>Cost by category</source>
        <translation>Kosten nach Kategorie</translation>
    </message>
    <message>
        <source>%1, at placeholder prices</source>
        <translation>%1, zu Platzhalterpreisen</translation>
    </message>
    <message>
        <source>Copper %1, optical %2</source>
        <translation>Kupfer %1, optisch %2</translation>
    </message>
    <message>
        <source>Installed cables and their optics, by medium</source>
        <translation>Installierte Kabel und ihre Optik, nach Medium</translation>
    </message>
    <message>
        <source>%1 cables, by the metres ordered</source>
        <translation>%1 Kabel, nach bestellter Länge in Metern</translation>
    </message>
    <message>
        <source>Planning other sizes…</source>
        <translation>Andere Größen werden geplant…</translation>
    </message>
    <message>
        <source>The same choices at %1 sizes, in endpoints</source>
        <translation>Dieselbe Auswahl bei %1 Größen, in Endpunkten</translation>
    </message>
    <message>
        <source>Copper against optical</source>
        <translation>Kupfer und Optik im Vergleich</translation>
    </message>
    <message>
        <source>Cost by link class</source>
        <translation>Kosten nach Link-Klasse</translation>
    </message>
    <message>
        <source>Cables by length</source>
        <translation>Kabel nach Länge</translation>
    </message>
    <message>
        <source>Cost per endpoint by cluster size</source>
        <translation>Kosten je Endpunkt nach Clustergröße</translation>
    </message>
    <message>
        <source>This design: %1</source>
        <translation>Dieser Entwurf: %1</translation>
    </message>
    <message>
        <source>%1 tiers</source>
        <translation>%1 Ebenen</translation>
    </message>
    <message>
        <source>%1 {1:endpoint|endpoints}</source>
        <translation>%1 {1:Endpunkt|Endpunkte}</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>Every row and every column closes into a ring</source>
        <translation>Jede Zeile und jede Spalte schließt sich zum Ring</translation>
    </message>
    <message>
        <source>Each router is joined to all others in its row and its column</source>
        <translation>Jeder Router ist mit allen anderen seiner Zeile und Spalte verbunden</translation>
    </message>
    <message>
        <source>Each router is joined to those beside it</source>
        <translation>Jeder Router ist mit seinen Nachbarn verbunden</translation>
    </message>
    <message>
        <source>%1, with up to %2 {2:host|hosts} each</source>
        <translation>%1, mit je bis zu %2 {2:Host|Hosts}</translation>
    </message>
    <message>
        <source>Each mark is a cube of %1 dimensions; %2</source>
        <translation>Jedes Symbol ist ein Würfel mit %1 Dimensionen; %2</translation>
    </message>
    <message>
        <source>The first four dimensions</source>
        <translation>Die ersten vier Dimensionen</translation>
    </message>
    <message>
        <source>Routers whose numbers differ in one bit are joined</source>
        <translation>Router, deren Nummern sich in einem Bit unterscheiden, sind verbunden</translation>
    </message>
    <message>
        <source>%1, drawn in blocks</source>
        <translation>%1, in Blöcken gezeichnet</translation>
    </message>
    <message>
        <source>%1 blocks of %2</source>
        <translation>%1 Blöcke zu je %2</translation>
    </message>
    <message>
        <source>Layer 1 of %1: %2 × %3 routers</source>
        <translation>Schicht 1 von %1: %2 × %3 Router</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>%1, %2 a pair</source>
        <translation>%1, %2 je Paar</translation>
    </message>
    <message>
        <source>%1 groups, each joined to every other</source>
        <translation>%1 Gruppen, jede mit jeder verbunden</translation>
    </message>
    <message>
        <source>%1 groups, each joined to some others</source>
        <translation>%1 Gruppen, jede mit einigen anderen verbunden</translation>
    </message>
    <message>
        <source>%1, through circuit switches</source>
        <translation>%1, über Circuit-Switches</translation>
    </message>
    <message>
        <source>Up to %1 {1:host|hosts} a leaf</source>
        <translation>Bis zu %1 {1:Host|Hosts} je Leaf</translation>
    </message>
    <message>
        <source>Inside a group: %1 under %2</source>
        <translation>In einer Gruppe: %1 unter %2</translation>
    </message>
    <message>
        <source>%1; each spine reaches some of the groups</source>
        <translation>%1; jeder Spine erreicht einen Teil der Gruppen</translation>
    </message>
    <message>
        <source>%1; each spine reaches every group</source>
        <translation>%1; jeder Spine erreicht jede Gruppe</translation>
    </message>
    <message>
        <source>Inside a group: %1, each joined to every other</source>
        <translation>In einer Gruppe: %1, jeder mit jedem verbunden</translation>
    </message>
    <message>
        <source>Inside a group: a flattened butterfly of %1</source>
        <translation>In einer Gruppe: ein Flattened Butterfly, %1</translation>
    </message>
    <message>
        <source>%1; up to %2 {2:host|hosts} a router</source>
        <translation>%1; bis zu %2 {2:Host|Hosts} je Router</translation>
    </message>
    <message>
        <source>Networks %1–%2</source>
        <translation>Netze %1–%2</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>in %1 separate networks</source>
        <translation>in %1 getrennten Netzen</translation>
    </message>
    <message>
        <source>with ports on each</source>
        <translation>mit Ports an jeder</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Pods %1–%2</source>
        <translation>Pods %1–%2</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Paar %1</translation>
    </message>
    <message>
        <source>Pairs %1–%2</source>
        <translation>Paare %1–%2</translation>
    </message>
    <message>
        <source>Rail group %1</source>
        <translation>Rail-Gruppe %1</translation>
    </message>
    <message>
        <source>Rail groups %1–%2</source>
        <translation>Rail-Gruppen %1–%2</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Director</translation>
    </message>
    <message>
        <source>%1 {1:port|ports} of %2</source>
        <translation>%1 {1:Port|Ports} mit %2</translation>
    </message>
    <message>
        <source>%1-port {2:director|directors}</source>
        <translation>%1-Port-{2:Director|Directors}</translation>
    </message>
    <message>
        <source>%1 ports</source>
        <translation>%1 Ports</translation>
    </message>
    <message>
        <source>%1, %2 up</source>
        <translation>%1, %2 aufwärts</translation>
    </message>
    <message>
        <source>Row %1, slot %2</source>
        <translation>Reihe %1, Platz %2</translation>
    </message>
    <message>
        <source>Its place is kept for later</source>
        <translation>Der Platz ist für später reserviert</translation>
    </message>
    <message>
        <source>%1 of %2, %3 of %4, %5</source>
        <translation>%1 von %2, %3 von %4, %5</translation>
    </message>
    <message>
        <source>Rack %1, unit %2</source>
        <translation>Rack %1, HE %2</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Cables along row %1 here</source>
        <translation>Kabel entlang Reihe %1 an dieser Stelle</translation>
    </message>
    <message>
        <source>%1 racks in %6 halls, %7 apart (not to scale)</source>
        <translation>%1 Racks in %6 Hallen, Abstand %7 (nicht maßstäblich)</translation>
    </message>
    <message>
        <source>%1 compute and %2 network {2:rack|racks} in %6 halls, %7 apart (not to scale)</source>
        <translation>%1 Rechen- und %2 Netzwerk-{2:Rack|Racks} in %6 Hallen, Abstand %7 (nicht maßstäblich)</translation>
    </message>
    <message>
        <source>%1 {1:rack|racks} in %3 {3:row|rows}, on %4 × %5</source>
        <translation>%1 {1:Rack|Racks} in %3 {3:Reihe|Reihen}, auf %4 × %5</translation>
    </message>
    <message>
        <source>%1 compute and %2 network {2:rack|racks} in %3 {3:row|rows}, on %4 × %5</source>
        <translation>%1 Rechen- und %2 Netzwerk-{2:Rack|Racks} in %3 {3:Reihe|Reihen}, auf %4 × %5</translation>
    </message>
    <message>
        <source>%1 {1:rack|racks} later</source>
        <translation>%1 {1:Rack|Racks} später</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>Halle %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>%1 host {1:port|ports}</source>
        <translation>%1 Host-{1:Port|Ports}</translation>
    </message>
    <message>
        <source>Switch, with its host ports</source>
        <translation>Switch mit seinen Host-Ports</translation>
    </message>
    <message>
        <source>Leaf, over its host ports</source>
        <translation>Leaf über seinen Host-Ports</translation>
    </message>
    <message>
        <source>Links, wider where there are more</source>
        <translation>Links, je mehr, desto breiter</translation>
    </message>
    <message>
        <source>Up to half</source>
        <translation>Bis halbe Last</translation>
    </message>
    <message>
        <source>Up to full</source>
        <translation>Bis Volllast</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>Überlastet</translation>
    </message>
    <message>
        <source>Bottleneck: %1</source>
        <translation>Engpass: %1</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>Außer Betrieb</translation>
    </message>
    <message>
        <source>Row %1 of %2, from the front: %3 {3:rack|racks} drawing %4 and weighing %5</source>
        <translation>Reihe %1 von %2, von vorn: %3 {3:Rack|Racks} mit %4 Leistung und %5 Gewicht</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Liquid cooling</source>
        <translation>Flüssigkühlung</translation>
    </message>
    <message>
        <source>%1 panels</source>
        <translation>%1 Patchfelder</translation>
    </message>
    <message>
        <source>%1 managers</source>
        <translation>%1 Manager</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>%1, %2 %3. Today it has %4 of its %5 switches</source>
        <translation>%1, %2 %3. Heute sind %4 der %5 Switches vorhanden</translation>
    </message>
    <message>
        <source>Lines are bundles</source>
        <translation>Linien sind Bündel</translation>
    </message>
    <message>
        <source>The busiest is asked for %1; %2 out of service</source>
        <translation>Höchste angeforderte Last: %1; %2 außer Betrieb</translation>
    </message>
    <message>
        <source>rail %1</source>
        <translation>Rail %1</translation>
    </message>
    <message>
        <source>%2%1B</source>
        <translation>%1&#xa0;Mrd.&#xa0;%2</translation>
    </message>
    <message>
        <source>%2%1M</source>
        <translation>%1&#xa0;Mio.&#xa0;%2</translation>
    </message>
    <message>
        <source>%2%1k</source>
        <translation>%1&#xa0;Tsd.&#xa0;%2</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>as under Media</source>
        <translation>wie unter „Medien“</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>Generisch</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>As the switch&apos;s ports</source>
        <translation>Wie die Switch-Ports</translation>
    </message>
    <message>
        <source>Advised: %1, routing with %2</source>
        <translation>Empfohlen: %1, Routing mit %2</translation>
    </message>
    <message>
        <source>%1 Prices are in %2.</source>
        <translation>%1 Preise in %2.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Enter the exchange rate, a number from %1 to %2.</source>
        <translation>Geben Sie den Wechselkurs ein, eine Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>The catalog&apos;s prices are converted at the rate. If the currency changes, so are those that you entered.</source>
        <translation>Die Katalogpreise werden zu diesem Kurs umgerechnet. Ändert sich die Währung, gilt das auch für die von Ihnen eingegebenen Preise.</translation>
    </message>
    <message>
        <source>1 %1 costs</source>
        <translation>1 %1 kostet</translation>
    </message>
    <message>
        <source>With these parts the design cannot be built. %1</source>
        <translation>Mit diesen Teilen lässt sich der Entwurf nicht bauen. %1</translation>
    </message>
    <message>
        <source>Update from the built-in catalog</source>
        <translation>Aus dem integrierten Katalog aktualisieren</translation>
    </message>
    <message>
        <source>A saved design keeps the parts and placeholder prices that it was made with. Updating takes today&apos;s. Your own parts and the prices that you entered stay.</source>
        <translation>Ein gespeicherter Entwurf behält die Teile und Platzhalterpreise, mit denen er erstellt wurde. Das Aktualisieren übernimmt die heutigen. Ihre eigenen Teile und die eingegebenen Preise bleiben.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Change anything</source>
        <translation>Ändern Sie, was Sie wollen</translation>
    </message>
    <message>
        <source>The bill, the drawings and the costs follow at once. Point at a field to read here what it does.</source>
        <translation>Stückliste, Zeichnungen und Kosten folgen sofort. Zeigen Sie auf ein Feld, um hier zu lesen, was es bewirkt.</translation>
    </message>
    <message>
        <source>Add a node group</source>
        <translation>Knotengruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add a fabric</source>
        <translation>Fabric hinzufügen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>auto (%1)</source>
        <translation>auto (%1)</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Racks and cabling</source>
        <translation>Racks und Verkabelung</translation>
    </message>
    <message>
        <source>Switches and managers</source>
        <translation>Switches und Manager</translation>
    </message>
    <message>
        <source>Nodes and growth</source>
        <translation>Knoten und Ausbau</translation>
    </message>
    <message>
        <source>Pinned counts</source>
        <translation>Festgelegte Anzahlen</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Media by link class</source>
        <translation>Medien nach Link-Klasse</translation>
    </message>
    <message>
        <source>Proposal and names</source>
        <translation>Angebot und Namen</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Flat prices, for a budget</source>
        <translation>Pauschalpreise, für ein Budget</translation>
    </message>
    <message>
        <source>Discounts</source>
        <translation>Rabatte</translation>
    </message>
    <message>
        <source>Node group</source>
        <translation>Knotengruppe</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>Takes it out of the design. Undo brings it back.</source>
        <translation>Entfernt den Eintrag aus dem Entwurf. „Rückgängig“ holt ihn zurück.</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Neue Option</translation>
    </message>
    <message>
        <source>An option has its own nodes, fabrics and floor. Prices and parts are shared.</source>
        <translation>Eine Option hat eigene Knoten, Fabrics und eine eigene Stellfläche. Preise und Teile gelten für alle.</translation>
    </message>
    <message>
        <source>The design so far</source>
        <translation>Der bisherige Entwurf</translation>
    </message>
    <message>
        <source>The new option</source>
        <translation>Die neue Option</translation>
    </message>
    <message>
        <source>Add the option %1</source>
        <translation>Option %1 hinzufügen</translation>
    </message>
    <message>
        <source>Rename the option</source>
        <translation>Option umbenennen</translation>
    </message>
    <message>
        <source>The customer sees this name.</source>
        <translation>Der Kunde sieht diesen Namen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete the option %1</source>
        <translation>Option %1 löschen</translation>
    </message>
    <message>
        <source>What you change or add is saved in this design. Prices here are in %1; one that you enter in the bill or import comes before them. Cables, transceivers and fibres serve fabrics with a switch from this list; a generic switch takes generic ones.</source>
        <translation>Was Sie ändern oder hinzufügen, wird in diesem Entwurf gespeichert. Die Preise hier sind in %1; ein Preis, den Sie in der Stückliste eingeben oder importieren, hat Vorrang. Kabel, Transceiver und Glasfasern gelten für Fabrics mit einem Switch aus dieser Liste; ein generischer Switch erhält generische.</translation>
    </message>
    <message>
        <source>Kind of part</source>
        <translation>Art des Teils</translation>
    </message>
    <message>
        <source>Add one like it</source>
        <translation>Ähnliches hinzufügen</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (eigenes)</translation>
    </message>
    <message>
        <source>Back to built-in</source>
        <translation>Zurück zur Vorgabe</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <source>Another entry has this id.</source>
        <translation>Ein anderer Eintrag hat diese ID.</translation>
    </message>
    <message>
        <source>It is not in the list.</source>
        <translation>Das steht nicht in der Liste.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Still a placeholder</source>
        <translation>Noch Platzhalter</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Kept for later</source>
        <translation>Für später behalten</translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>No such part is known.</source>
        <translation>Dieses Teil ist nicht bekannt.</translation>
    </message>
    <message>
        <source>In the catalog, but not on this bill.</source>
        <translation>Im Katalog, aber nicht auf dieser Stückliste.</translation>
    </message>
    <message>
        <source>Import prices from %1</source>
        <translation>Preise aus %1 importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>As the list shows</source>
        <translation>Laut Liste</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>By its heading</source>
        <translation>Nach Überschrift</translation>
    </message>
    <message>
        <source>By its heading: column %1</source>
        <translation>Nach Überschrift: Spalte %1</translation>
    </message>
    <message>
        <source>The list is in %1, so the quote will be too. For the other prices, 1 %2 costs</source>
        <translation>Die Liste ist in %1, das Angebot daher auch. Für die übrigen Preise kostet 1 %2</translation>
    </message>
    <message>
        <source>Import prices</source>
        <translation>Preise importieren</translation>
    </message>
    <message>
        <source>%4. %1, %2 without optics. It brings its vendor&apos;s cages, cables and optics. %3</source>
        <translation>%4. %1, %2 ohne Optik. Schächte, Kabel und Optik sind die seines Herstellers. %3</translation>
    </message>
    <message>
        <source>Your own entry.</source>
        <translation>Ihr eigener Eintrag.</translation>
    </message>
    <message>
        <source>Its figures are verified.</source>
        <translation>Die Angaben sind geprüft.</translation>
    </message>
    <message>
        <source>Not all its figures are verified.</source>
        <translation>Nicht alle Angaben sind geprüft.</translation>
    </message>
    <message>
        <source>Same as the leaves</source>
        <translation>Wie die Leafs</translation>
    </message>
    <message>
        <source>%1-port fixed</source>
        <translation>%1 Ports, fest</translation>
    </message>
    <message>
        <source>A fixed switch is one chip in a small box, and the cheapest a port. More ports hold more hosts in fewer tiers.</source>
        <translation>Ein Switch mit fester Konfiguration ist ein Chip in einem kleinen Gehäuse und je Port am günstigsten. Mehr Ports fassen mehr Hosts in weniger Ebenen.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>A generic switch with any number of ports, priced by the port.</source>
        <translation>Ein generischer Switch mit beliebiger Portzahl, je Port berechnet.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cable labels (PDF)</source>
        <translation>Kabeletiketten (PDF)</translation>
    </message>
    <message>
        <source>Cable labels: %1</source>
        <translation>Kabeletiketten: %1</translation>
    </message>
    <message>
        <source>The PDF could not be drawn.</source>
        <translation>Das PDF konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>There is nothing to plot.</source>
        <translation>Es gibt nichts darzustellen.</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>Bild (PNG)</translation>
    </message>
    <message>
        <source>Vector drawing (SVG)</source>
        <translation>Vektorgrafik (SVG)</translation>
    </message>
    <message>
        <source>Page (PDF)</source>
        <translation>Seite (PDF)</translation>
    </message>
    <message>
        <source>Cannot write %1: the picture could not be drawn.</source>
        <translation>%1 kann nicht geschrieben werden: Das Bild ließ sich nicht zeichnen.</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Ratios and assumptions</source>
        <translation>Verhältnisse und Annahmen</translation>
    </message>
    <message>
        <source>Checklists</source>
        <translation>Checklisten</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Continued</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>The rest of this proposal is of the option &quot;%1&quot;.</source>
        <translation>Der Rest dieses Angebots gilt für die Option „%1“.</translation>
    </message>
    <message>
        <source>%1 of the %2 rows are shown. </source>
        <translation>%1 der %2 Reihen werden gezeigt. </translation>
    </message>
    <message>
        <source>Rack elevations</source>
        <translation>Rack-Ansichten</translation>
    </message>
    <message>
        <source>Proposal for a cluster interconnect</source>
        <translation>Angebot für einen Cluster-Interconnect</translation>
    </message>
    <message>
        <source>Prepared for</source>
        <translation>Erstellt für</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The check needs OpenSM and the simulator ibsim. On Debian or Ubuntu: apt install opensm ibsim-utils</source>
        <translation>Die Prüfung braucht OpenSM und den Simulator ibsim. Unter Debian oder Ubuntu: apt install opensm ibsim-utils</translation>
    </message>
    <message>
        <source>Its log gives no reason.</source>
        <translation>Das Protokoll nennt keinen Grund.</translation>
    </message>
    <message>
        <source>ibsim did not load the fabric: %1</source>
        <translation>ibsim hat die Fabric nicht geladen: %1</translation>
    </message>
    <message>
        <source>The simulator stopped.</source>
        <translation>Der Simulator hat sich beendet.</translation>
    </message>
    <message>
        <source>The engine refused it. %1</source>
        <translation>Die Engine hat die Fabric abgelehnt. %1</translation>
    </message>
    <message>
        <source>The subnet did not come up. %1</source>
        <translation>Das Subnetz ist nicht hochgefahren. %1</translation>
    </message>
    <message>
        <source>Only %1 of %2 nodes were reached.</source>
        <translation>Nur %1 von %2 Knoten wurden erreicht.</translation>
    </message>
    <message>
        <source>It needs %1 addresses, and a subnet has %2.</source>
        <translation>Nötig sind %1 Adressen, ein Subnetz hat %2.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Routable</source>
        <translation>Routbar</translation>
    </message>
    <message>
        <source>Not routable</source>
        <translation>Nicht routbar</translation>
    </message>
    <message>
        <source>OpenSM was run on the planned wiring, in a simulator.</source>
        <translation>OpenSM lief in einem Simulator auf der geplanten Verkabelung.</translation>
    </message>
    <message>
        <source>Subnet</source>
        <translation>Subnetz</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Nodes reached</source>
        <translation>Erreichte Knoten</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Routed, with no fallback</source>
        <translation>Geroutet, ohne Fallback</translation>
    </message>
    <message>
        <source>Nodes are switch chips and adapters. The check says nothing of speed, cables, throughput or other subnet managers.</source>
        <translation>Knoten sind Switch-Chips und Adapter. Die Prüfung sagt nichts über Geschwindigkeit, Kabel, Durchsatz oder andere Subnetzmanager aus.</translation>
    </message>
    <message>
        <source>Link loads</source>
        <translation>Link-Lasten</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Save &quot;%1&quot; as a picture…</source>
        <translation>„%1“ als Bild speichern…</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>Where to buy: %1</source>
        <translation>Bezugsquelle: %1</translation>
    </message>
    <message>
        <source>Fabric %1</source>
        <translation>Fabric %1</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Later · %1</source>
        <translation>Später · %1</translation>
    </message>
    <message>
        <source>Today · %1</source>
        <translation>Heute · %1</translation>
    </message>
    <message>
        <source>Set by this fabric&apos;s flat prices, under Advanced.</source>
        <translation>Bestimmt durch die Pauschalpreise dieser Fabric, unter „Erweitert“.</translation>
    </message>
    <message>
        <source>Change it under Quote, Services and other lines.</source>
        <translation>Zu ändern unter „Angebot“, „Dienstleistungen und weitere Positionen“.</translation>
    </message>
    <message>
        <source>A placeholder. Double-click to enter your price.</source>
        <translation>Ein Platzhalter. Doppelklicken Sie, um Ihren Preis einzugeben.</translation>
    </message>
    <message>
        <source>Your price. Clear it to go back to the placeholder, %1.</source>
        <translation>Ihr Preis. Löschen Sie ihn, um zum Platzhalter (%1) zurückzukehren.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Filter the lines</source>
        <translation>Positionen filtern</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Für Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Set the purchase link…</source>
        <translation>Kauflink festlegen…</translation>
    </message>
    <message>
        <source>Open the purchase link</source>
        <translation>Kauflink öffnen</translation>
    </message>
    <message>
        <source>* %1 Double-click a line to enter your price.</source>
        <translation>* %1 Doppelklicken Sie auf eine Position, um Ihren Preis einzugeben.</translation>
    </message>
    <message>
        <source>† No order code: order it by its description.</source>
        <translation>† Keine Bestellnummer: Bestellen Sie nach der Beschreibung.</translation>
    </message>
    <message>
        <source>Running for %1 {1:year|years}: %2</source>
        <translation>Betrieb für %1 {1:Jahr|Jahre}: %2</translation>
    </message>
    <message>
        <source>Later: %1</source>
        <translation>Später: %1</translation>
    </message>
    <message>
        <source>Lines shown: %1</source>
        <translation>Angezeigte Positionen: %1</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>Heute: %1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Gesamt: %1</translation>
    </message>
    <message>
        <source>The price of %1 is unchanged: %2</source>
        <translation>Der Preis von %1 bleibt unverändert: %2</translation>
    </message>
    <message>
        <source>%1 is not from 0 to %2.</source>
        <translation>%1 liegt nicht zwischen 0 und %2.</translation>
    </message>
    <message>
        <source>Price of %1</source>
        <translation>Preis von %1</translation>
    </message>
    <message>
        <source>Part shown</source>
        <translation>Gezeigter Ausschnitt</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in. The wheel zooms too, and a drag pans.</source>
        <translation>Vergrößern. Auch das Mausrad zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Fit the whole drawing</source>
        <translation>Ganze Zeichnung einpassen</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Drag to pan, scroll to zoom</source>
        <translation>Ziehen verschiebt, Scrollen zoomt</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>No warnings. %1 {1:link is|links are} wired port to port, measured and within reach.</source>
        <translation>Keine Warnungen. %1 {1:Link ist|Links sind} von Port zu Port verkabelt, vermessen und in Reichweite.</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>Erneut planen</translation>
    </message>
    <message>
        <source>See the difference</source>
        <translation>Unterschied ansehen</translation>
    </message>
    <message>
        <source>Go to field</source>
        <translation>Zum Feld</translation>
    </message>
    <message>
        <source>%1 MW</source>
        <translation>%1 MW</translation>
    </message>
    <message>
        <source>today, placeholder prices</source>
        <translation>heute, Platzhalterpreise</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>total, placeholder prices</source>
        <translation>gesamt, Platzhalterpreise</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>per endpoint</source>
        <translation>je Endpunkt</translation>
    </message>
    <message>
        <source>The total over the %1 host {1:port|ports} of the fabric &quot;%2&quot;.</source>
        <translation>Die Summe, geteilt durch %1 Host-{1:Port|Ports} der Fabric „%2“.</translation>
    </message>
    <message>
        <source>{1:switch|switches}</source>
        <translation>{1:Switch|Switches}</translation>
    </message>
    <message>
        <source>Installed, without spares.</source>
        <translation>Installiert, ohne Ersatzteile.</translation>
    </message>
    <message>
        <source>{1:cable|cables}</source>
        <translation>{1:Kabel|Kabel}</translation>
    </message>
    <message>
        <source>Installed cables and fibres, without spares.</source>
        <translation>Installierte Kabel und Glasfasern, ohne Ersatzteile.</translation>
    </message>
    <message>
        <source>fabric power</source>
        <translation>Fabric-Leistung</translation>
    </message>
    <message>
        <source>The typical draw of switches, managers and optics. With the nodes it is %1.</source>
        <translation>Die typische Leistungsaufnahme von Switches, Managern und Optik. Mit den Knoten sind es %1.</translation>
    </message>
    <message>
        <source>{1:rack|racks}, %2 t</source>
        <translation>{1:Rack|Racks}, %2 t</translation>
    </message>
    <message>
        <source>%1 compute and %2 network, weighing %3 with all that is in them and the cables.</source>
        <translation>%1 für Rechenknoten und %2 für das Netzwerk, samt Inhalt und Kabeln %3 schwer.</translation>
    </message>
    <message>
        <source>ratio %1</source>
        <translation>Verhältnis %1</translation>
    </message>
    <message>
        <source>The oversubscription of the fabric &quot;%1&quot; as built. Below 1:1 it has uplinks to spare, as equal bundles often give.</source>
        <translation>Die Überbuchung der Fabric „%1“, wie sie gebaut wird. Unter 1:1 hat sie Uplinks übrig, was bei gleichen Bündeln oft vorkommt.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>vorher %1</translation>
    </message>
    <message>
        <source>From, port</source>
        <translation>Von, Port</translation>
    </message>
    <message>
        <source>To, port</source>
        <translation>Nach, Port</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Verlegt</translation>
    </message>
    <message>
        <source>Ordered in all</source>
        <translation>Insgesamt bestellt</translation>
    </message>
    <message>
        <source>Find a device, rack or cable</source>
        <translation>Gerät, Rack oder Kabel suchen</translation>
    </message>
    <message>
        <source>%1 of %2 links</source>
        <translation>%1 von %2 Links</translation>
    </message>
    <message>
        <source>Compact beside textbook</source>
        <translation>Kompakt und Lehrbuch im Vergleich</translation>
    </message>
    <message>
        <source>This topology has one sizing: its formulas already follow the number of hosts.</source>
        <translation>Diese Topologie hat nur eine Auslegung: Ihre Formeln folgen bereits der Zahl der Hosts.</translation>
    </message>
    <message>
        <source>All switches</source>
        <translation>Alle Switches</translation>
    </message>
    <message>
        <source>Switch links</source>
        <translation>Switch-Links</translation>
    </message>
    <message>
        <source>The other sizing cannot be built. %1</source>
        <translation>Die andere Auslegung lässt sich nicht bauen. %1</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>%1 (for %2 links)</source>
        <translation>%1 (für %2 Links)</translation>
    </message>
    <message>
        <source>Cage %1  ›  %2  ›  cage %3</source>
        <translation>Schacht %1  ›  %2  ›  Schacht %3</translation>
    </message>
    <message>
        <source>%1. At the final size its first port leads to %2, port %3, and its second to %4, port %5.</source>
        <translation>%1. Im Endausbau führt der erste Port zu %2, Port %3, und der zweite zu %4, Port %5.</translation>
    </message>
    <message>
        <source>%1 = %2, ordered as %3</source>
        <translation>%1 = %2, bestellt als %3</translation>
    </message>
    <message>
        <source>Select a link to see the stretches of its length and the parts that carry it.</source>
        <translation>Wählen Sie einen Link, um die Abschnitte seiner Länge und die zugehörigen Teile zu sehen.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>Save the list…</source>
        <translation>Liste speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing was checked</source>
        <translation>Es wurde nichts geprüft</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>Liste speichern</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message>
        <source>Check with OpenSM</source>
        <translation>Mit OpenSM prüfen</translation>
    </message>
    <message>
        <source>OpenSM is routing the plan in the simulator…</source>
        <translation>OpenSM routet den Plan im Simulator…</translation>
    </message>
    <message>
        <source>As built: %1</source>
        <translation>Ist-Zustand: %1</translation>
    </message>
    <message>
        <source>Reading the dump…</source>
        <translation>Dump wird gelesen…</translation>
    </message>
    <message>
        <source>%1 against the design</source>
        <translation>%1 im Vergleich zum Entwurf</translation>
    </message>
    <message>
        <source>Use a name map…</source>
        <translation>Namensliste nutzen…</translation>
    </message>
    <message>
        <source>Use a name map</source>
        <translation>Namensliste nutzen</translation>
    </message>
    <message>
        <source>Name maps</source>
        <translation>Namenslisten</translation>
    </message>
    <message>
        <source>Customer&apos;s copy, without discounts</source>
        <translation>Kundenexemplar, ohne Rabatte</translation>
    </message>
    <message>
        <source>Customer&apos;s copy, without prices</source>
        <translation>Kundenexemplar, ohne Preise</translation>
    </message>
    <message>
        <source>Proposal (PDF)…</source>
        <translation>Angebot (PDF)…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>For the installer</source>
        <translation>Für den Installateur</translation>
    </message>
    <message>
        <source>For tools</source>
        <translation>Für Tools</translation>
    </message>
    <message>
        <source>Export everything…</source>
        <translation>Alles exportieren…</translation>
    </message>
    <message>
        <source>CSV options</source>
        <translation>CSV-Optionen</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>This view: %1…</source>
        <translation>Diese Ansicht: %1…</translation>
    </message>
    <message>
        <source>Semicolons between columns</source>
        <translation>Semikolons zwischen Spalten</translation>
    </message>
    <message>
        <source>Decimal commas</source>
        <translation>Dezimalkommas</translation>
    </message>
    <message>
        <source>Byte-order mark, for Excel</source>
        <translation>Byte-Order-Mark, für Excel</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportieren: %1</translation>
    </message>
    <message>
        <source>Export the customer&apos;s copy: %1</source>
        <translation>Kundenexemplar exportieren: %1</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>With prices, after any discount</source>
        <translation>Mit Preisen, nach Abzug etwaiger Rabatte</translation>
    </message>
    <message>
        <source>Change the cover</source>
        <translation>Deckblatt ändern</translation>
    </message>
    <message>
        <source>Export the proposal</source>
        <translation>Angebot exportieren</translation>
    </message>
    <message>
        <source>These stand on its cover, and are saved with the design.</source>
        <translation>Diese Angaben stehen auf dem Deckblatt und werden mit dem Entwurf gespeichert.</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Export everything</source>
        <translation>Alles exportieren</translation>
    </message>
    <message>
        <source>The proposal, the workbook, the installer&apos;s pack and the files for tools go into one new folder. It is the customer&apos;s copy, so it shows no discounts.</source>
        <translation>Angebot, Arbeitsmappe, Installationspaket und die Dateien für Tools kommen in einen neuen Ordner. Er ist das Kundenexemplar und zeigt daher keine Rabatte.</translation>
    </message>
    <message>
        <source>Choose where the folder goes</source>
        <translation>Speicherort des Ordners wählen</translation>
    </message>
    <message>
        <source>Fabricplan designs</source>
        <translation>Fabricplan-Entwürfe</translation>
    </message>
    <message>
        <source>Open a design</source>
        <translation>Entwurf öffnen</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>%1 lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>%1 was changed by someone else since you opened or saved it.</source>
        <translation>%1 wurde von jemand anderem geändert, seit Sie die Datei geöffnet oder gespeichert haben.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Unter anderem Namen speichern…</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save the design</source>
        <translation>Entwurf speichern</translation>
    </message>
    <message>
        <source>The design was not saved</source>
        <translation>Der Entwurf wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Fabricplan ended before &quot;%1&quot; was saved. Bring that work back?</source>
        <translation>Fabricplan wurde beendet, bevor „%1“ gespeichert war. Diese Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planung läuft</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Open the output of ibnetdiscover or iblinkinfo</source>
        <translation>Ausgabe von ibnetdiscover oder iblinkinfo öffnen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Check with &amp;OpenSM…</source>
        <translation>Mit &amp;OpenSM prüfen…</translation>
    </message>
    <message>
        <source>&amp;Inspect a fabric as built…</source>
        <translation>&amp;Ist-Zustand einer Fabric untersuchen…</translation>
    </message>
    <message>
        <source>&amp;Verify a fabric against this design…</source>
        <translation>Fabric mit diesem Entwurf &amp;abgleichen…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Beispie&amp;le</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Prices and parts</source>
        <translation>Preise und Teile</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Other exports</source>
        <translation>Weitere Exporte</translation>
    </message>
    <message>
        <source>Export workbook</source>
        <translation>Arbeitsmappe exportieren</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Growth to a final size</source>
        <translation>Ausbau auf eine Endgröße</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Clear selection</source>
        <translation>&amp;Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Lengths in &amp;feet</source>
        <translation>Längen in &amp;Fuß</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache ändert sich beim nächsten Start.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (KI-übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Getting around</source>
        <translation>&amp;Bedienung</translation>
    </message>
    <message>
        <source>Getting around</source>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Change&lt;/b&gt; any field and everything follows. An empty field is derived; the arrow keys step a count.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Pick&lt;/b&gt; a rack, a switch or a line of the bill, and its cables light up in every view. Esc clears it.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Zoom&lt;/b&gt; a drawing with the wheel or + and −, pan with a drag or the arrow keys, and fit it with 0.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Prices&lt;/b&gt; are placeholders until you import a list with Ctrl+I, or double-click a line of the bill and enter yours.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Export&lt;/b&gt; the workbook with Ctrl+E. A right click on a cost chart saves that chart alone.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Ändern&lt;/b&gt; Sie ein beliebiges Feld, und alles folgt. Ein leeres Feld wird abgeleitet; die Pfeiltasten ändern eine Anzahl schrittweise.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Wählen&lt;/b&gt; Sie ein Rack, einen Switch oder eine Position der Stückliste, und die zugehörigen Kabel leuchten in jeder Ansicht auf. Esc hebt die Auswahl auf.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Zoomen&lt;/b&gt; Sie eine Zeichnung mit dem Mausrad oder + und −, verschieben Sie sie durch Ziehen oder mit den Pfeiltasten, und passen Sie sie mit 0 ein.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Preise&lt;/b&gt; sind Platzhalter, bis Sie mit Strg+I eine Liste importieren oder auf eine Position der Stückliste doppelklicken und Ihren Preis eingeben.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Exportieren&lt;/b&gt; Sie die Arbeitsmappe mit Strg+E. Ein Rechtsklick auf ein Kostendiagramm speichert nur dieses Diagramm.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;About Fabricplan</source>
        <translation>Über &amp;Fabricplan</translation>
    </message>
    <message>
        <source>About Fabricplan</source>
        <translation>Über Fabricplan</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Fabricplan %1&lt;/h3&gt;&lt;p&gt;A port-exact planner for HPC and AI cluster interconnects.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3, with no warranty. Built with Qt and QCustomPlot.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Fabricplan %1&lt;/h3&gt;&lt;p&gt;Ein portgenauer Planer für Interconnects von HPC- und KI-Clustern.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3, ohne Gewährleistung. Erstellt mit Qt und QCustomPlot.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Duplicate as a new option…</source>
        <translation>Als neue Option &amp;duplizieren…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>The option that the window shows and edits.</source>
        <translation>Die Option, die im Fenster gezeigt und bearbeitet wird.</translation>
    </message>
    <message>
        <source>&amp;Quote</source>
        <translation>An&amp;gebot</translation>
    </message>
    <message>
        <source>&amp;Import a price list…</source>
        <translation>Preisliste &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a price list</source>
        <translation>Preisliste importieren</translation>
    </message>
    <message>
        <source>Price lists</source>
        <translation>Preislisten</translation>
    </message>
    <message>
        <source>&amp;Reset all prices to placeholders</source>
        <translation>Alle Preise auf Platzhalter &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Reset prices</source>
        <translation>Preise zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Currency…</source>
        <translation>&amp;Währung…</translation>
    </message>
    <message>
        <source>&amp;Discounts, spares and running cost</source>
        <translation>&amp;Rabatte, Ersatzteile und Betriebskosten</translation>
    </message>
    <message>
        <source>&amp;Services and other lines…</source>
        <translation>&amp;Dienstleistungen und weitere Positionen…</translation>
    </message>
    <message>
        <source>Purchase &amp;links…</source>
        <translation>Kauf&amp;links…</translation>
    </message>
    <message>
        <source>&amp;Parts…</source>
        <translation>&amp;Teile…</translation>
    </message>
    <message>
        <source>&amp;Update from the built-in catalog…</source>
        <translation>Aus dem integrierten Katalog &amp;aktualisieren…</translation>
    </message>
    <message>
        <source>Prices are matched to the bill, and this design has none yet. %1</source>
        <translation>Preise werden der Stückliste zugeordnet, und dieser Entwurf hat noch keine. %1</translation>
    </message>
    <message>
        <source>%1 was not imported</source>
        <translation>%1 wurde nicht importiert</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>Prä&amp;sentieren</translation>
    </message>
    <message>
        <source>Without &amp;discounts</source>
        <translation>Ohne &amp;Rabatte</translation>
    </message>
    <message>
        <source>Without any &amp;prices</source>
        <translation>Ganz ohne &amp;Preise</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Manual, in English</source>
        <translation>Handbuch, auf Englisch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>End the presentation</source>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>This design cannot be built yet. The reason is below.</source>
        <translation>Dieser Entwurf lässt sich noch nicht bauen. Der Grund steht unten.</translation>
    </message>
    <message>
        <source>Clear the selection (Esc)</source>
        <translation>Auswahl aufheben (Esc)</translation>
    </message>
    <message>
        <source>%1: %2 {2:cable|cables} lit, costing %3</source>
        <translation>%1: %2 {2:Kabel|Kabel} hervorgehoben, Kosten %3</translation>
    </message>
    <message>
        <source>--message-bytes: %1 is not from 1 to %2.</source>
        <translation>--message-bytes: %1 liegt nicht zwischen 1 und %2.</translation>
    </message>
    <message>
        <source>--fail: %1 is neither a switch&apos;s name in devices-csv nor a link&apos;s number in links-csv.</source>
        <translation>--fail: %1 ist weder der Name eines Switches in devices-csv noch die Nummer eines Links in links-csv.</translation>
    </message>
    <message>
        <source>--fail-plane: the fabric %1 has no plane %2, only %3.</source>
        <translation>--fail-plane: Die Fabric %1 hat keine Plane %2, nur %3.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Schreiben auf die Standardausgabe ist nicht möglich.</translation>
    </message>
    <message>
        <source>A change order has two sides. Give a second file, or name an option with --to.</source>
        <translation>Ein Änderungsauftrag hat zwei Seiten. Geben Sie eine zweite Datei an oder nennen Sie mit --to eine Option.</translation>
    </message>
    <message>
        <source>--fabric applies to the topology view only: the others show all fabrics.</source>
        <translation>--fabric gilt nur für die Ansicht topology: Die anderen zeigen alle Fabrics.</translation>
    </message>
    <message>
        <source>--row applies to the racks view only.</source>
        <translation>--row gilt nur für die Ansicht racks.</translation>
    </message>
    <message>
        <source>The cost view is all prices, which --hide leaves out.</source>
        <translation>Die Ansicht cost besteht nur aus Preisen, die --hide weglässt.</translation>
    </message>
    <message>
        <source>--row is %1, but the rows run from 1 to %2.</source>
        <translation>--row ist %1, die Reihen gehen aber von 1 bis %2.</translation>
    </message>
    <message>
        <source>--fabric does not apply to the proposal, which is of the whole design.</source>
        <translation>--fabric gilt nicht für das Angebot, das den ganzen Entwurf umfasst.</translation>
    </message>
    <message>
        <source>--view and --row apply to pictures only.</source>
        <translation>--view und --row gelten nur für Bilder.</translation>
    </message>
    <message>
        <source>--picture takes a file that ends in .png, .svg or .pdf.</source>
        <translation>--picture erwartet eine Datei mit der Endung .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>%1 more rows that are not for this bill are left out here.</source>
        <translation>%1 weitere Zeilen, die nicht zu dieser Stückliste gehören, sind hier weggelassen.</translation>
    </message>
    <message>
        <source>Still placeholders: %1.</source>
        <translation>Noch Platzhalter: %1.</translation>
    </message>
    <message>
        <source>--exchange-rate is for a list that puts the quote into another currency, and this one does not.</source>
        <translation>--exchange-rate ist für eine Liste gedacht, die das Angebot auf eine andere Währung umstellt; diese tut das nicht.</translation>
    </message>
    <message>
        <source>None of --speeds is of the --protocol.</source>
        <translation>Kein Wert von --speeds passt zu --protocol.</translation>
    </message>
    <message>
        <source>--adopt is %1, but the front has %2 {2:design|designs}.</source>
        <translation>--adopt ist %1, die Pareto-Front hat aber %2 {2:Entwurf|Entwürfe}.</translation>
    </message>
    <message>
        <source>Give the range with --from and --to, or the points with --values.</source>
        <translation>Geben Sie den Bereich mit --from und --to an oder die Punkte mit --values.</translation>
    </message>
    <message>
        <source>No point can be built: %1</source>
        <translation>Kein Punkt lässt sich bauen: %1</translation>
    </message>
    <message>
        <source>A port-exact planner for HPC and AI cluster interconnects.</source>
        <translation>Ein portgenauer Planer für Interconnects von HPC- und KI-Clustern.</translation>
    </message>
    <message>
        <source>The view to open: %1.</source>
        <translation>Die zu öffnende Ansicht: %1.</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>Ein Bild des Fensters speichern und beenden.</translation>
    </message>
    <message>
        <source>A price list to import, CSV or XLSX.</source>
        <translation>Eine zu importierende Preisliste, CSV oder XLSX.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
    <message>
        <source>A design file. Without one, an example opens.</source>
        <translation>Eine Entwurfsdatei. Ohne Angabe öffnet sich ein Beispiel.</translation>
    </message>
    <message>
        <source>%1 cycles or %2</source>
        <translation>%1 Takte oder %2</translation>
    </message>
    <message>
        <source>This routing can deadlock with %1 {1:virtual channel|virtual channels}: %2 links can wait for each other in a circle.</source>
        <translation>Dieses Routing kann sich mit %1 {1:virtuellen Kanal|virtuellen Kanälen} verklemmen: %2 Links können im Kreis aufeinander warten.</translation>
    </message>
    <message>
        <source>With %1 it cannot.</source>
        <translation>Mit %1 kann es das nicht.</translation>
    </message>
    <message>
        <source>It needs more than %1. Take another routing.</source>
        <translation>Es braucht mehr als %1. Wählen Sie ein anderes Routing.</translation>
    </message>
    <message>
        <source>The unloaded latency is %1, and the channel loads allow at most %2.</source>
        <translation>Die Latenz ohne Last beträgt %1, und die Kanallasten erlauben höchstens %2.</translation>
    </message>
    <message>
        <source>With plain input-queued routers it sustains %1 of line rate.</source>
        <translation>Mit einfachen Routern mit Eingangspuffern trägt die Fabric dauerhaft %1 der Leitungsrate.</translation>
    </message>
    <message>
        <source>At %1 the fabric deadlocked, and the run was stopped after %2 cycles.</source>
        <translation>Bei %1 hat sich die Fabric verklemmt, und der Lauf wurde nach %2 Takten beendet.</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Deadlock</translation>
    </message>
    <message>
        <source>This routing cannot deadlock with %1 {1:virtual channel|virtual channels}.</source>
        <translation>Dieses Routing kann sich mit %1 {1:virtuellen Kanal|virtuellen Kanälen} nicht verklemmen.</translation>
    </message>
    <message>
        <source>Latency under load</source>
        <translation>Latenz unter Last</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Latencies are in cycles / nanoseconds.</source>
        <translation>Latenzen in Takten / Nanosekunden.</translation>
    </message>
    <message>
        <source>What is simulated</source>
        <translation>Was simuliert wird</translation>
    </message>
    <message>
        <source>%1, among %2 {2:endpoint|endpoints}</source>
        <translation>%1, zwischen %2 {2:Endpunkt|Endpunkten}</translation>
    </message>
    <message>
        <source>%1, %2 {2:cycle|cycles}</source>
        <translation>%1, %2 {2:Takt|Takte}</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>%1 {1:virtual channel|virtual channels} of %2 flits</source>
        <translation>%1 {1:virtueller Kanal|virtuelle Kanäle} zu je %2 Flits</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>%1 {1:flit|flits} of %2 bytes</source>
        <translation>%1 {1:Flit|Flits} zu je %2 Bytes</translation>
    </message>
    <message>
        <source>%1 {1:cycle|cycles} each</source>
        <translation>je %1 {1:Takt|Takte}</translation>
    </message>
    <message>
        <source>%1 cycles, for their cables and error correction</source>
        <translation>%1 Takte, für Kabel und Fehlerkorrektur</translation>
    </message>
    <message>
        <source>A cycle is %1, and a real switch of this speed takes about %2 of them. Its shared buffers and congestion control are not modelled.</source>
        <translation>Ein Takt dauert %1, und ein echter Switch dieser Geschwindigkeit braucht etwa %2 davon. Seine gemeinsamen Puffer und seine Staukontrolle sind nicht modelliert.</translation>
    </message>
    <message>
        <source>A smaller fabric of the same shape</source>
        <translation>Eine kleinere Fabric derselben Form</translation>
    </message>
    <message>
        <source>These figures are not of your plan. Its cables are longer, too.</source>
        <translation>Diese Zahlen gelten nicht für Ihren Plan. Auch seine Kabel sind länger.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Sustained</source>
        <translation>Dauerhaft</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>Gesättigt</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Verklemmt</translation>
    </message>
    <message>
        <source>No fabric of this shape has as few as %1 endpoints.</source>
        <translation>Keine Fabric dieser Form hat nur %1 Endpunkte.</translation>
    </message>
    <message>
        <source>This fabric is too large to simulate: %1</source>
        <translation>Diese Fabric ist zu groß zum Simulieren: %1</translation>
    </message>
    <message>
        <source>a run of %1 cycles would move %2 flits through routers, and the limit is %3.</source>
        <translation>Ein Lauf von %1 Takten würde %2 Flits durch Router bewegen, und die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>its buffers could fill with %1 flits, and the limit is %2.</source>
        <translation>Ihre Puffer könnten sich mit %1 Flits füllen, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>A packet of %1 flits does not fit a buffer of %2, which only wormhole switching allows.</source>
        <translation>Ein Paket von %1 Flits passt nicht in einen Puffer von %2; das erlaubt nur Wormhole-Switching.</translation>
    </message>
    <message>
        <source>it has %1 endpoints, and the limit is %2.</source>
        <translation>Sie hat %1 Endpunkte, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>its %1 switches have too many routes.</source>
        <translation>Ihre %1 Switches haben zu viele Routen.</translation>
    </message>
    <message>
        <source>No endpoint of this fabric sends anything under this pattern.</source>
        <translation>Bei diesem Muster sendet kein Endpunkt dieser Fabric etwas.</translation>
    </message>
    <message>
        <source>Under load</source>
        <translation>Unter Last</translation>
    </message>
    <message>
        <source>The simulation was cancelled, so points are missing.</source>
        <translation>Die Simulation wurde abgebrochen, daher fehlen Punkte.</translation>
    </message>
    <message>
        <source>Simulate again</source>
        <translation>Erneut simulieren</translation>
    </message>
    <message>
        <source>The family&apos;s usual one</source>
        <translation>Das übliche der Familie</translation>
    </message>
    <message>
        <source>Virtual channels</source>
        <translation>Virtuelle Kanäle</translation>
    </message>
    <message>
        <source>Left empty: four, or twice what the routing needs.</source>
        <translation>Leer: vier, oder doppelt so viele, wie das Routing braucht.</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Flits for each virtual channel. Left empty: 16, and more for a long link&apos;s round trip.</source>
        <translation>Flits je virtuellem Kanal. Leer: 16, und mehr für die Umlaufzeit eines langen Links.</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>In flits of 32 bytes.</source>
        <translation>In Flits zu 32 Bytes.</translation>
    </message>
    <message>
        <source>Router delay</source>
        <translation>Router-Laufzeit</translation>
    </message>
    <message>
        <source>In cycles. A cycle is one flit&apos;s time on a host&apos;s link.</source>
        <translation>In Takten. Ein Takt ist die Dauer eines Flits auf dem Link eines Hosts.</translation>
    </message>
    <message>
        <source>Link delay</source>
        <translation>Link-Laufzeit</translation>
    </message>
    <message>
        <source>In cycles, for all links. Left empty, each has that of its cable.</source>
        <translation>In Takten, für alle Links. Leer: Jeder hat die seines Kabels.</translation>
    </message>
    <message>
        <source>Routings</source>
        <translation>Routings</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>Nicht simuliert</translation>
    </message>
    <message>
        <source>One of the same shape has %1 endpoints.</source>
        <translation>Eine derselben Form hat %1 Endpunkte.</translation>
    </message>
    <message>
        <source>Simulate that one</source>
        <translation>Diese simulieren</translation>
    </message>
    <message>
        <source>Where it can deadlock</source>
        <translation>Wo es sich verklemmen kann</translation>
    </message>
    <message>
        <source>Each waits for the next</source>
        <translation>Jeder wartet auf den nächsten</translation>
    </message>
    <message>
        <source>Unloaded</source>
        <translation>Ohne Last</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Schranke</translation>
    </message>
    <message>
        <source>Latency against load</source>
        <translation>Latenz über der Last</translation>
    </message>
    <message>
        <source>Mean latency against load</source>
        <translation>Mittlere Latenz über der Last</translation>
    </message>
    <message>
        <source>offered share of line rate</source>
        <translation>angebotener Anteil der Leitungsrate</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation>Nanosekunden</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>99. Perzentil</translation>
    </message>
    <message>
        <source>Channel-load bound</source>
        <translation>Schranke der Kanallast</translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation>Der Wert muss mindestens %1 betragen.</translation>
    </message>
    <message>
        <source>%1 With --smaller, one of the same shape with %2 endpoints is simulated.</source>
        <translation>%1 Mit --smaller wird eine derselben Form mit %2 Endpunkten simuliert.</translation>
    </message>
    <message>
        <source>%2%1</source>
        <translation>%1&#xa0;%2</translation>
    </message>
    <message>
        <source>The page of that view, from 1.</source>
        <translation>Die Seite dieser Ansicht, ab 1.</translation>
    </message>
    <message>
        <source>The file as opened</source>
        <translation>Die Datei beim Öffnen</translation>
    </message>
    <message>
        <source>Give all options these &amp;node counts</source>
        <translation>Allen Optionen diese &amp;Knotenzahlen geben</translation>
    </message>
    <message>
        <source>Share the node counts</source>
        <translation>Knotenzahlen übertragen</translation>
    </message>
    <message>
        <source>If nothing is built yet, give the smaller design its final size, under &quot;Grows to&quot;. Growing it then moves no cable.</source>
        <translation>Falls noch nichts gebaut ist, geben Sie dem kleineren Entwurf unter „Ausbau auf“ seine Endgröße. Beim Ausbau wird dann kein Kabel umgesteckt.</translation>
    </message>
    <message>
        <source>The cheapest of %1 designs within the limits. The next with other switches (%2) costs %3: switches %4, cables and optics %5.</source>
        <translation>Der günstigste von %1 Entwürfen innerhalb der Grenzen. Der nächste mit anderen Switches (%2) kostet %3: Switches %4, Kabel und Optik %5.</translation>
    </message>
    <message>
        <source>A credit takes up to %1 cycles to come back, so buffers of %2 {2:flit|flits} can hold the longest link to %3 of its rate.</source>
        <translation>Ein Credit braucht bis zu %1 Takte zurück, daher können Puffer von %2 {2:Flit|Flits} den längsten Link auf %3 seiner Rate begrenzen.</translation>
    </message>
    <message>
        <source>The run is too short to tell what is sustained. Warm up and measure for at least %1 cycles each, three times the unloaded latency.</source>
        <translation>Der Lauf ist zu kurz, um die dauerhafte Last zu bestimmen. Wärmen Sie mindestens %1 Takte auf und messen Sie ebenso lange, das Dreifache der Latenz ohne Last.</translation>
    </message>
    <message>
        <source>%1 A smaller fabric would not help. Take fewer cycles, shorter delays or a lower load.</source>
        <translation>%1 Eine kleinere Fabric würde nicht helfen. Wählen Sie weniger Takte, kürzere Laufzeiten oder eine geringere Last.</translation>
    </message>
    <message>
        <source>Worst pattern</source>
        <translation>Ungünstigstes Muster</translation>
    </message>
    <message>
        <source>The worst of uniform, complement, group shift and three random permutations, and never more than the bisection carries.</source>
        <translation>Das ungünstigste von gleichverteiltem Verkehr, Komplement, Gruppenversatz und drei Zufallspermutationen, und nie mehr, als die Bisektion trägt.</translation>
    </message>
    <message>
        <source>As the hardware routes</source>
        <translation>Wie die Hardware routet</translation>
    </message>
    <message>
        <source>Minimal routes, or dimension order where the subnet manager routes a grid that way. A dragonfly+ under UFM also takes detours.</source>
        <translation>Minimale Routen, oder Dimensionsordnung, wo der Subnetzmanager ein Gitter so routet. Ein Dragonfly+ unter UFM nimmt auch Umwege.</translation>
    </message>
    <message>
        <source>Traffic is spread evenly over all shortest paths, as by packet spraying. On a dragonfly it takes one global hop.</source>
        <translation>Der Verkehr verteilt sich gleichmäßig auf alle kürzesten Pfade, wie beim Packet Spraying. In einem Dragonfly nimmt er einen einzigen globalen Hop.</translation>
    </message>
    <message>
        <source>No longer sold</source>
        <translation>Abgekündigt</translation>
    </message>
    <message>
        <source>Routing engine, if open-source OpenSM has none</source>
        <translation>Routing-Engine, falls das quelloffene OpenSM keine hat</translation>
    </message>
    <message>
        <source>Sold only by third parties</source>
        <translation>Nur von Drittanbietern erhältlich</translation>
    </message>
    <message>
        <source>Ports per rack unit (0: default)</source>
        <translation>Ports pro Höheneinheit (0: Standard)</translation>
    </message>
    <message>
        <source>Following ports disabled</source>
        <translation>Deaktivierte Folgeports</translation>
    </message>
    <message>
        <source>Successor</source>
        <translation>Nachfolger</translation>
    </message>
    <message>
        <source>Breakout rules</source>
        <translation>Breakout-Regeln</translation>
    </message>
    <message>
        <source>Plugs per end</source>
        <translation>Stecker pro Ende</translation>
    </message>
    <message>
        <source>%1, third-party</source>
        <translation>%1, Drittanbieter</translation>
    </message>
    <message>
        <source>%1 (no longer sold)</source>
        <translation>%1 (abgekündigt)</translation>
    </message>
    <message>
        <source>The file is not Unicode and was read as %1. Check the names.</source>
        <translation>Die Datei ist nicht in Unicode kodiert und wurde als %1 gelesen. Prüfen Sie die Namen.</translation>
    </message>
    <message>
        <source>One price for every switch. Whatever has no flat price keeps its catalog price.</source>
        <translation>Ein Preis für alle Switches. Was keinen Pauschalpreis hat, behält seinen Katalogpreis.</translation>
    </message>
    <message>
        <source>Where the leaf switches stand. Auto is top of rack, unless that would leave them mostly empty.</source>
        <translation>Wo die Leaf-Switches stehen. Auto wählt Top of Rack, sofern sie dort nicht überwiegend leer blieben.</translation>
    </message>
    <message>
        <source>Which ports of a system from the catalog this fabric takes. Auto gives the accelerators&apos; to the fabric on which the nodes have the most bandwidth.</source>
        <translation>Welche Ports eines Systems aus dem Katalog diese Fabric nutzt. Auto gibt die der Beschleuniger an die Fabric, in der die Knoten die meiste Bandbreite haben.</translation>
    </message>
    <message>
        <source>Enlarge the fabric if the nodes leave no port for the subnet managers. UFM does so by default.</source>
        <translation>Die Fabric vergrößern, wenn die Knoten keinen Port für die Subnetzmanager frei lassen. Bei UFM ist das der Standard.</translation>
    </message>
    <message>
        <source>OpenSM shares a compute node, and needs no server or port of its own. It does so by default when no switch port is free.</source>
        <translation>OpenSM läuft auf einem Rechenknoten mit und braucht keinen eigenen Server oder Port. Das ist der Standard, wenn kein Switch-Port frei ist.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Your own notes, including the comments of a hand-written file. No export shows them.</source>
        <translation>Ihre eigenen Notizen, einschließlich der Kommentare einer handgeschriebenen Datei. Kein Export zeigt sie.</translation>
    </message>
    <message>
        <source>Network rack power limit</source>
        <translation>Leistungsgrenze Netzwerkrack</translation>
    </message>
    <message>
        <source>A power limit for the network racks alone.</source>
        <translation>Eine Leistungsgrenze nur für die Netzwerkracks.</translation>
    </message>
    <message>
        <source>Node type</source>
        <translation>Knotentyp</translation>
    </message>
    <message>
        <source>Storage and login nodes stay off the compute fabric if there is another, unless you give them ports on it.</source>
        <translation>Storage- und Login-Knoten bleiben außerhalb der Compute-Fabric, wenn es eine andere gibt und Sie ihnen dort keine Ports geben.</translation>
    </message>
    <message>
        <source>Auto takes what height, power and weight allow, rounded down to whole switches where they stand in the rack.</source>
        <translation>Auto nimmt so viele, wie Höhe, Leistung und Gewicht erlauben, abgerundet auf ganze Switches, wenn diese im Rack stehen.</translation>
    </message>
    <message>
        <source>This design was saved with a %1-port %2 switch, which was the default but is not sold. The usual %2 switch has %3 ports.</source>
        <translation>Dieser Entwurf wurde mit einem %2-Switch mit %1 Ports gespeichert. Das war der Standard, ist aber nicht erhältlich. Der übliche %2-Switch hat %3 Ports.</translation>
    </message>
    <message>
        <source>This holds for traffic that is spread evenly. Under skewed traffic this topology can deliver far less, and Compare rates it by its worst pattern.</source>
        <translation>Das gilt für gleichmäßig verteilten Verkehr. Bei ungleichmäßigem Verkehr kann diese Topologie weit weniger liefern; der Vergleich bewertet sie nach ihrem ungünstigsten Muster.</translation>
    </message>
    <message>
        <source>unfit</source>
        <translation>ungeeignet</translation>
    </message>
    <message>
        <source>Each row is a whole plan, set against the first. Time lost is an estimate for %1 accelerators at %2 an hour over %3 {3:year|years}, if %4 of a step is communication at this throughput. The more oversubscribed fabric pays while that share is below the last column.</source>
        <translation>Jede Zeile ist ein vollständiger Plan, verglichen mit dem ersten. Der Zeitverlust ist eine Schätzung für %1 Beschleuniger zu %2 pro Stunde über %3 {3:Jahr|Jahre}, wenn %4 eines Schritts auf Kommunikation mit diesem Durchsatz entfallen. Die stärker überbuchte Fabric lohnt sich, solange dieser Anteil unter dem Wert der letzten Spalte liegt.</translation>
    </message>
    <message>
        <source>A row marked unfit delivers too little for the fabric&apos;s workload, and is not offered.</source>
        <translation>Eine als ungeeignet markierte Zeile liefert für den Workload der Fabric zu wenig und wird nicht angeboten.</translation>
    </message>
    <message>
        <source>%1 (main fabric)</source>
        <translation>%1 (Haupt-Fabric)</translation>
    </message>
    <message>
        <source>%1 (all fabrics)</source>
        <translation>%1 (alle Fabrics)</translation>
    </message>
    <message>
        <source>Main fabric</source>
        <translation>Haupt-Fabric</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>A row that names no fabric is of all fabrics. The cost per endpoint is the total cost over the main fabric&apos;s endpoints.</source>
        <translation>Eine Zeile, die keine Fabric nennt, gilt für alle Fabrics. Die Kosten pro Endpunkt sind die Gesamtkosten geteilt durch die Endpunkte der Haupt-Fabric.</translation>
    </message>
    <message>
        <source>Throughput is rated under one traffic pattern only: %1.</source>
        <translation>Der Durchsatz wird nur unter einem Verkehrsmuster bewertet: %1.</translation>
    </message>
    <message>
        <source>Throughput is that of the worst traffic pattern among uniform, complement, group shift and three random permutations, and never more than the bisection carries.</source>
        <translation>Der Durchsatz ist der des ungünstigsten Verkehrsmusters unter gleichverteiltem Verkehr, Komplement, Gruppenversatz und drei Zufallspermutationen, und nie mehr, als die Bisektion trägt.</translation>
    </message>
    <message>
        <source>Every design is given the routing &quot;%1&quot;, whether or not its hardware has it.</source>
        <translation>Jeder Entwurf erhält das Routing „%1“, ob seine Hardware es beherrscht oder nicht.</translation>
    </message>
    <message>
        <source>Each design is routed as its hardware would route it.</source>
        <translation>Jeder Entwurf wird so geroutet, wie seine Hardware es täte.</translation>
    </message>
    <message>
        <source>Line rate</source>
        <translation>Leitungsrate</translation>
    </message>
    <message>
        <source>No row pairs a GUID, a description or a host name with the name of a device of the plan.</source>
        <translation>Keine Zeile ordnet einer GUID, einer Beschreibung oder einem Hostnamen den Namen eines Geräts im Plan zu.</translation>
    </message>
    <message>
        <source>mean %1, maximum %2</source>
        <translation>im Mittel %1, höchstens %2</translation>
    </message>
    <message>
        <source>Hops on minimal routes</source>
        <translation>Hops auf minimalen Routen</translation>
    </message>
    <message>
        <source>Minimal routes take as few global hops as they can, even where a path with more of them is shorter.</source>
        <translation>Minimale Routen nehmen so wenige globale Hops wie möglich, auch wo ein Pfad mit mehr davon kürzer ist.</translation>
    </message>
    <message>
        <source>The list&apos;s prices are in ¥, which could be yuan (CNY) or yen (JPY). Choose its currency.</source>
        <translation>Die Preise der Liste sind in ¥, was Yuan (CNY) oder Yen (JPY) sein kann. Wählen Sie ihre Währung.</translation>
    </message>
    <message>
        <source>The list is in %1 and the quote in %2. Give the exchange rate: what 1 %3 costs in %1.</source>
        <translation>Die Liste ist in %1 und das Angebot in %2. Geben Sie den Wechselkurs an: was 1 %3 in %1 kostet.</translation>
    </message>
    <message>
        <source>The list gives no price for any known part. Check its columns of parts and of prices.</source>
        <translation>Die Liste nennt für kein bekanntes Teil einen Preis. Prüfen Sie ihre Spalten für Teile und Preise.</translation>
    </message>
    <message>
        <source>The row has several discounts. Give the price after them, or choose to ignore them.</source>
        <translation>Die Zeile hat mehrere Rabatte. Geben Sie den Preis nach Rabatt an, oder lassen Sie die Rabatte ignorieren.</translation>
    </message>
    <message>
        <source>The discount %1 is not plainly a percentage. Write it as in &quot;25%&quot;, or choose to ignore the discounts.</source>
        <translation>Der Rabatt %1 ist nicht eindeutig ein Prozentsatz. Schreiben Sie ihn wie „25%“, oder lassen Sie die Rabatte ignorieren.</translation>
    </message>
    <message>
        <source>It is not clear whether the discount %1 is a percentage that has yet to come off the price. Choose to apply or to ignore the discounts.</source>
        <translation>Es ist unklar, ob der Rabatt %1 ein Prozentsatz ist, der noch vom Preis abzuziehen ist. Wählen Sie, ob die Rabatte abgezogen oder ignoriert werden.</translation>
    </message>
    <message>
        <source>The list&apos;s discount of %1% was taken off.</source>
        <translation>Der Rabatt der Liste von %1% wurde abgezogen.</translation>
    </message>
    <message>
        <source>Throughput is a ceiling from link loads under the worst traffic pattern, and latency is that of one packet with no other traffic. Neither is a measurement.</source>
        <translation>Der Durchsatz ist eine Obergrenze aus den Linklasten beim ungünstigsten Verkehrsmuster, die Latenz die eines Pakets ohne anderen Verkehr. Beides sind keine Messwerte.</translation>
    </message>
    <message>
        <source>Useful bytes a second with all endpoints sending. Under the worst traffic pattern the planned ceiling is %1 each, before protocol overhead.</source>
        <translation>Nutzbytes pro Sekunde, wenn alle Endpunkte senden. Beim ungünstigsten Verkehrsmuster liegt die geplante Obergrenze bei je %1, vor Abzug des Protokoll-Overheads.</translation>
    </message>
    <message>
        <source>%1 more {1:design was|designs were} left out, as unbuildable, as unfit for the workload, or for a warning that the current one does not have.</source>
        <translation>%1 {1:weiterer Entwurf wurde|weitere Entwürfe wurden} ausgelassen, weil nicht baubar, für den Workload ungeeignet oder wegen einer Warnung, die der aktuelle nicht hat.</translation>
    </message>
    <message>
        <source>It is rated by its worst traffic pattern. Limited by: %1. Routing: %2.</source>
        <translation>Er wird nach seinem ungünstigsten Verkehrsmuster bewertet. Begrenzt durch: %1. Routing: %2.</translation>
    </message>
    <message>
        <source>The fabric becomes marginal for its workload</source>
        <translation>Die Fabric wird für ihren Workload grenzwertig</translation>
    </message>
    <message>
        <source>The fabric %1 is already too oversubscribed for its workload. No change is offered that would leave it so.</source>
        <translation>Die Fabric %1 ist für ihren Workload bereits zu stark überbucht. Änderungen, nach denen das so bliebe, werden nicht angeboten.</translation>
    </message>
    <message>
        <source>Add a server for it</source>
        <translation>Eigenen Server hinzufügen</translation>
    </message>
    <message>
        <source>Enlarge the fabric</source>
        <translation>Fabric vergrößern</translation>
    </message>
    <message>
        <source>The open-source OpenSM does not support these switches. Route them with UFM, or with NVIDIA&apos;s own build of OpenSM.</source>
        <translation>Das quelloffene OpenSM unterstützt diese Switches nicht. Routen Sie sie mit UFM oder mit NVIDIAs eigener OpenSM-Version.</translation>
    </message>
    <message>
        <source>The open-source OpenSM does not support these switches, and NVIDIA&apos;s own build of it has no monitoring.</source>
        <translation>Das quelloffene OpenSM unterstützt diese Switches nicht, und NVIDIAs eigene Version hat kein Monitoring.</translation>
    </message>
    <message>
        <source>OpenSM, NVIDIA&apos;s build</source>
        <translation>OpenSM, Version von NVIDIA</translation>
    </message>
    <message>
        <source>The nodes leave too few switch ports for the subnet manager, and the fabric cannot be enlarged as it is specified. OpenSM runs on a node instead.</source>
        <translation>Die Knoten lassen zu wenige Switch-Ports für den Subnetzmanager frei, und die Fabric lässt sich mit diesen Vorgaben nicht vergrößern. Stattdessen läuft OpenSM auf einem Knoten.</translation>
    </message>
    <message>
        <source>The first leaf has no port for a subnet manager server, so OpenSM runs on a node.</source>
        <translation>Das erste Leaf hat keinen Port für einen Subnetzmanager-Server, daher läuft OpenSM auf einem Knoten.</translation>
    </message>
    <message>
        <source>The nodes leave no switch port for a subnet manager server, so OpenSM runs on a node.</source>
        <translation>Die Knoten lassen keinen Switch-Port für einen Subnetzmanager-Server frei, daher läuft OpenSM auf einem Knoten.</translation>
    </message>
    <message>
        <source>The fabric is enlarged to give the subnet manager %1 switch {1:port|ports}.</source>
        <translation>Die Fabric wird vergrößert, damit der Subnetzmanager %1 {1:Switch-Port|Switch-Ports} erhält.</translation>
    </message>
    <message>
        <source>The pattern gives names of %1 bytes or more, and the limit is %2 bytes. Shorten the pattern, or the names that it uses.</source>
        <translation>Das Muster ergibt Namen von %1 Bytes oder mehr, zulässig sind %2 Bytes. Kürzen Sie das Muster oder die Namen, die es verwendet.</translation>
    </message>
    <message>
        <source>The legs of a breakout cable end in one rack, which leaves some unused. %1</source>
        <translation>Die Abgänge eines Breakout-Kabels enden in einem Rack, daher bleiben einige ungenutzt. %1</translation>
    </message>
    <message>
        <source>Every port takes a leaf in its own hall. %1</source>
        <translation>Jeder Port nutzt ein Leaf in seiner eigenen Halle. %1</translation>
    </message>
    <message>
        <source>No such fabric was found. Pin fewer counts, or use another placement.</source>
        <translation>Es wurde keine solche Fabric gefunden. Legen Sie weniger Anzahlen fest oder wählen Sie eine andere Platzierung.</translation>
    </message>
    <message>
        <source>The quote is in %3, but %1 {1:price comes|prices come} from the catalog in %2. Enter the exchange rate: what 1 %2 costs in %3.</source>
        <translation>Das Angebot ist in %3, aber %1 {1:Preis stammt|Preise stammen} in %2 aus dem Katalog. Geben Sie den Wechselkurs ein: was 1 %2 in %3 kostet.</translation>
    </message>
    <message>
        <source>Put fewer nodes in these racks</source>
        <translation>Weniger Knoten in diese Racks stellen</translation>
    </message>
    <message>
        <source>Raise the power limits of these racks</source>
        <translation>Leistungsgrenzen dieser Racks anheben</translation>
    </message>
    <message>
        <source>These have no flat price, and keep the prices of their parts: %1.</source>
        <translation>Diese haben keinen Pauschalpreis und behalten die Preise ihrer Teile: %1.</translation>
    </message>
    <message>
        <source>%1 {1:part is|parts are} no longer sold: %2.</source>
        <translation>%1 {1:Teil ist|Teile sind} abgekündigt: %2.</translation>
    </message>
    <message>
        <source>The rails</source>
        <translation>Die Rails</translation>
    </message>
    <message>
        <source>Its worst traffic pattern gets %1 of line rate, which is too little for the workload &quot;%2&quot;.</source>
        <translation>Sein ungünstigstes Verkehrsmuster erreicht %1 der Leitungsrate, was für den Workload „%2“ zu wenig ist.</translation>
    </message>
    <message>
        <source>This is not a text file, or its encoding is damaged or not known. Save it as UTF-8.</source>
        <translation>Dies ist keine Textdatei, oder ihre Kodierung ist beschädigt oder unbekannt. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>%1 is in the way: it was edited, or the folder has no record of it. Nothing was changed. Move it, choose another folder, or replace it with --overwrite.</source>
        <translation>%1 ist im Weg: Die Datei wurde bearbeitet oder ist im Ordner nicht verzeichnet. Es wurde nichts geändert. Verschieben Sie sie, wählen Sie einen anderen Ordner, oder ersetzen Sie sie mit --overwrite.</translation>
    </message>
    <message>
        <source>%1 is from an earlier export and is out of date. It stays, because it was edited, is read-only, is a link or is an input.</source>
        <translation>%1 stammt aus einem früheren Export und ist veraltet. Die Datei bleibt, weil sie bearbeitet wurde, schreibgeschützt, eine Verknüpfung oder eine Eingabedatei ist.</translation>
    </message>
    <message>
        <source>That would overwrite %1, which is one of the inputs. Choose another output.</source>
        <translation>Das würde %1 überschreiben, eine der Eingabedateien. Wählen Sie ein anderes Ziel.</translation>
    </message>
    <message>
        <source>L = Σ ⌈ports / d⌉, over racks or halls</source>
        <translation>L = Σ ⌈Ports / d⌉, über Racks oder Hallen</translation>
    </message>
    <message>
        <source>d, where its ports, with unused legs and disabled ports, + u ≤ R</source>
        <translation>d, wobei seine Ports samt ungenutzten Abgängen und deaktivierten Ports + u ≤ R</translation>
    </message>
    <message>
        <source>This figure is of the fabric %1 alone.</source>
        <translation>Dieser Wert gilt nur für die Fabric %1.</translation>
    </message>
    <message>
        <source>This figure is of the main fabric alone.</source>
        <translation>Dieser Wert gilt nur für die Haupt-Fabric.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or try a smaller design.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus. Schließen Sie andere Programme, oder versuchen Sie einen kleineren Entwurf.</translation>
    </message>
    <message>
        <source>An unexpected error occurred: %1</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten: %1</translation>
    </message>
    <message>
        <source>An unexpected error occurred.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten.</translation>
    </message>
    <message>
        <source>%1 is saved, but its BOM could not be recorded in it. %2</source>
        <translation>%1 ist gespeichert, aber die Stückliste konnte darin nicht festgehalten werden. %2</translation>
    </message>
    <message>
        <source>The design could not be planned. %1</source>
        <translation>Der Entwurf konnte nicht geplant werden. %1</translation>
    </message>
    <message>
        <source>Nothing changes until you import. Refused rows are left out, and the quote&apos;s own discounts come off these prices.</source>
        <translation>Bis zum Import ändert sich nichts. Abgelehnte Zeilen entfallen, und die Rabatte des Angebots werden von diesen Preisen abgezogen.</translation>
    </message>
    <message>
        <source>The list&apos;s discounts</source>
        <translation>Rabatte der Liste</translation>
    </message>
    <message>
        <source>Take them off, as percentages</source>
        <translation>Als Prozentsätze abziehen</translation>
    </message>
    <message>
        <source>Ignore them</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Only the wiring of %1 was checked. The open-source OpenSM does not support its switches, which need %2 in NVIDIA&apos;s subnet manager.</source>
        <translation>Nur die Verkabelung von %1 wurde geprüft. Das quelloffene OpenSM unterstützt ihre Switches nicht; sie brauchen %2 in NVIDIAs Subnetzmanager.</translation>
    </message>
    <message>
        <source>The calculation failed, so figures are missing. %1</source>
        <translation>Die Berechnung ist fehlgeschlagen, daher fehlen Kennzahlen. %1</translation>
    </message>
    <message>
        <source>The cost at other sizes could not be calculated. %1</source>
        <translation>Die Kosten bei anderen Größen konnten nicht berechnet werden. %1</translation>
    </message>
    <message>
        <source>Nothing was exported, because some files cannot be written.</source>
        <translation>Es wurde nichts exportiert, weil einige Dateien nicht geschrieben werden können.</translation>
    </message>
    <message>
        <source>Export the other files</source>
        <translation>Die übrigen Dateien exportieren</translation>
    </message>
    <message>
        <source>Saved %1, without the value that could not be read</source>
        <translation>%1 gespeichert, ohne den Wert, der nicht gelesen werden konnte</translation>
    </message>
    <message>
        <source>Nothing was changed. To export the other formats only, add --skip %1.</source>
        <translation>Es wurde nichts geändert. Um nur die übrigen Formate zu exportieren, geben Sie --skip %1 an.</translation>
    </message>
    <message>
        <source>--skip applies to --format all only.</source>
        <translation>--skip gilt nur für --format all.</translation>
    </message>
    <message>
        <source>No price was applied. Correct those rows; for numbers such as 1.234, --decimal-mark says how they are written, and --list-discounts says what to do with discounts.</source>
        <translation>Es wurde kein Preis übernommen. Korrigieren Sie diese Zeilen; bei Zahlen wie 1.234 gibt --decimal-mark die Schreibweise an, und --list-discounts bestimmt, was mit Rabatten geschieht.</translation>
    </message>
    <message>
        <source>--list-currency names a list&apos;s currency, and --exchange-rate gives its rate.</source>
        <translation>--list-currency nennt die Währung einer Liste, und --exchange-rate gibt ihren Kurs an.</translation>
    </message>
</context>
</TS>
