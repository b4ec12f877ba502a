package unit

// Each line gives a unit's names, and its size in units of earlier lines; one with no size is a base unit.
// A name that ends in + takes metric prefixes. Where books differ on a size, | parts the choices, the commonest first.
// A ~ marks a unit whose factor to other systems is often rounded, as 1.6 km is for a mile.
const table = `
m+ meter+ metre+
g+ gram+ gramme+
s+ sec+ second+
A+ amp+ ampere+
mol+ mole+
K kelvin
bit+
rad radian
°C
°F
dollar USD

cent penny pennies pence ¢ = 1/100 dollar
dime = 10 cent
nickel = 5 cent

deg degree = 0.017453292519943295 rad

min minute = 60 s
h hr hour = 60 min
day = 24 h
wk week = 7 day
fortnight = 2 week
yr year = 365 day | 365.25 day | 52 week | 360 day
mo month = 1/12 year | 1/12 year | 1/12 year | 1/12 year | 4 week | 31 day
decade = 10 year
century centuries = 100 year

micron = 1 µm
Å angstrom = 0.1 nm
~ in inch inches = 2.54 cm
~ ft foot feet = 12 in
~ yd yard = 3 ft
~ mi mile = 5280 ft
ha hectare = 10000 m^2
~ acre = 43560 ft^2
L+ l+ liter+ litre+ = 1000 cm^3
cc = 1 cm^3
~ gal gallon = 231 in^3 | 4.54609 L
~ qt quart = 1/4 gal
~ pint = 1/8 gal
~ cup = 1/16 gal
~ tbsp tablespoon = 1/16 cup
~ tsp teaspoon = 1/3 tbsp

mcg = 1 µg
tonne = 1000 kg
~ lb pound = 0.45359237 kg
~ oz ounce = 1/16 lb
~ ton = 2000 lb | 1000 kg | 2240 lb

~ mph = 1 mi h^-1
kph = 1 km h^-1
~ knot = 1852 m h^-1
Hz+ hertz+ = 1 s^-1
rpm = 1 min^-1
N+ newton+ = 1 kg m s^-2
Pa+ pascal+ = 1 N m^-2
bar+ = 100 kPa
~ atm atmosphere = 101325 Pa
~ mmHg torr = 1/760 atm
~ psi = 6894.757 Pa
J+ joule+ = 1 N m
~ cal+ = 4.184 J
~ Cal kilocalorie = 1 kcal
~ calorie = 1 cal | 1 kcal
~ eV+ = 1.602176634e-19 J
W+ watt+ = 1 J s^-1
Wh+ = 1 W h
~ hp horsepower = 745.7 W
C+ coulomb+ = 1 A s
Ah+ = 1 A h
V+ volt+ = 1 W A^-1
Ω+ ohm+ = 1 V A^-1
F+ farad+ = 1 C V^-1
mM = 1 mmol L^-1

B byte = 8 bit
kB KB kilobyte = 1000 B | 1024 B
MB megabyte = 1000 kB | 1024 kB
GB gigabyte = 1000 MB | 1024 MB
TB terabyte = 1000 GB | 1024 GB
PB petabyte = 1000 TB | 1024 TB
KiB = 1024 B
MiB = 1024 KiB
GiB = 1024 MiB
TiB = 1024 GiB
bps+ = 1 bit s^-1
FLOP+
FLOPS+ = 1 FLOP s^-1
`

// prefixes are the metric ones. A symbol takes the short form, and a word the long one.
var prefixes = [...]struct {
	short, long string
	exponent    int
}{
	{"p", "pico", -12}, {"n", "nano", -9}, {"µ", "micro", -6}, {"μ", "micro", -6}, {"m", "milli", -3}, {"c", "centi", -2},
	{"d", "deci", -1}, {"k", "kilo", 3}, {"M", "mega", 6}, {"G", "giga", 9}, {"T", "tera", 12},
}

// notUnits are what a prefix and a symbol spell by accident.
var notUnits = [...]string{"pm", "ds", "dg", "dA", "dN", "dV", "dW", "dF", "dC", "dJ", "cs", "Ms", "Mg", "Ts", "Tm", "ks", "pl", "camp", "damp"}

// rare are the units that a text does not work in without naming them.
var rare = [...]string{"dime", "nickel", "fortnight", "decade", "century", "Å"}
