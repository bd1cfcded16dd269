#include "geo/addresses/usage.h"

#include <QStringList>

#include <map>
#include <set>

namespace tiffin::geo::addresses {
namespace {

// Each entry is a word and its abbreviations, already folded.
constexpr QStringView streetTypes =
    u"street st str,road rd,avenue ave av,boulevard blvd bd bvd,drive dr,lane ln,court ct,place pl,square sq,"
    u"terrace ter terr,highway hwy,parkway pkwy,circle cir,crescent cres,close cl,alley aly,gardens gdns,"
    u"grove gr,trail trl,way wy,plaza plz pza pl,marg mg,rua r,avenida av avda ave,travessa tv trav,"
    u"praca pc pca,alameda al,estrada estr est,rodovia rod,largo lg lgo,calle c cl,carrera cra kr,paseo p,"
    u"carretera ctra,rue r,chemin ch,impasse imp,allee all,route rte,via v,viale vle,piazza pza,corso cso,"
    u"strasse str,platz pl,ulica ul,aleja al,plac pl,utca u,caddesi cd cad,sokak sk sok,jalan jl jln,"
    u"улица ул,проспект пр просп,переулок пер,площадь пл,бульвар бул,набережная наб,шоссе ш,вулиця вул,"
    u"οδοσ οδ,λεωφοροσ λεωφ,شارع ش,רחוב רח";
constexpr QStringView properWords =
    u"north n,south s,east e,west w,northeast ne,northwest nw,southeast se,southwest sw,saint st,sainte ste,"
    u"sankt st,mount mt,fort ft,upper upr,lower lwr,great gt,junior jr,doctor dr,doutor dr,professor prof,"
    u"general gen gal,coronel cel,marechal mal,senador sen,presidente pres,governador gov,capitao cap,"
    u"engenheiro eng,desembargador des,padre pe,santa sta,santo sto,sao s,san s,pohjoinen pohj,etelainen et "
    u"etel,"
    u"itainen it,lantinen lant,first 1,second 2,third 3,fourth 4,fifth 5,sixth 6,seventh 7,eighth 8,ninth 9,"
    u"tenth 10,eleventh 11,twelfth 12";
/// For languages that write a street's name as one word.
constexpr QStringView endings =
    u"strasse str,straat str,platz pl,gasse g,laan ln,katu k,tie t,kuja kj,polku p,"
    u"gatan g,vagen v,gata gt,gate gt,veien vn,gade g,vej v";

using Spellings = std::multimap<Word, Word>;

std::set<Word> wordsIn(QStringView list)
{
    std::set<Word> words;
    for (const auto word : list.split(u' '))
        words.emplace(word.utf16(), word.size());
    return words;
}

/// From each abbreviation to its word.
Spellings abbreviationsIn(QStringView table)
{
    Spellings found;
    for (const auto entry : table.split(u',')) {
        const auto words = entry.toString().split(u' ');
        for (const auto& abbreviation : words.mid(1))
            found.emplace(abbreviation.toStdU16String(), words.front().toStdU16String());
    }
    return found;
}

const Spellings& wholeWordSpellings()
{
    static const auto spellings = [] {
        Spellings both;
        for (const auto table : {streetTypes, properWords}) {
            for (const auto& [abbreviation, word] : abbreviationsIn(table)) {
                both.emplace(abbreviation, word);
                both.emplace(word, abbreviation);
            }
        }
        return both;
    }();
    return spellings;
}

} // namespace

WordKind kindOf(const Word& word)
{
    static const auto particles =
        wordsIn(u"the of and de da do das dos del della di du des la le les el los las "
                u"van von der den am an im");
    static const auto types = [] {
        std::set<Word> words;
        for (const auto& [abbreviation, full] : abbreviationsIn(streetTypes))
            words.insert(full);
        return words;
    }();
    if (types.contains(word))
        return WordKind::StreetType;
    return particles.contains(word) ? WordKind::Particle : WordKind::Proper;
}

std::vector<Word> otherSpellings(const Word& word)
{
    static const auto shortEndings = abbreviationsIn(endings);
    std::vector<Word> spellings;
    const auto [first, last] = wholeWordSpellings().equal_range(word);
    for (auto entry = first; entry != last; ++entry)
        spellings.push_back(entry->second);
    for (const auto& [abbreviation, ending] : shortEndings) {
        if (word.size() >= abbreviation.size() + 3 && word.ends_with(abbreviation))
            spellings.push_back(word.substr(0, word.size() - abbreviation.size()) + ending);
    }
    return spellings;
}

bool announcesFlat(const Word& word)
{
    static const auto words = wordsIn(
        u"apt apartment flat unit suite ste floor fl room rm building bldg block staircase as asunto bst "
        u"krs kerros rappu porras lgh ap apto apartamento sala andar bloco bl casa conj piso puerta depto "
        u"whg wohnung og etage stock top app appt bat scala int lok кв квартира корп подъезд этаж");
    return words.contains(word);
}

bool announcesNumber(const Word& word)
{
    static const auto words = wordsIn(u"no nr nro n num number numero д дом 号 號");
    return words.contains(word);
}

} // namespace tiffin::geo::addresses
