#include "tests/geo/osm_sketch.h"

#include <QFile>

#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_output.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/io/xml_output.hpp>

namespace tiffin::test {

QByteArray OsmSketch::encoded(const char* format) const
{
    const auto source = xml();
    osmium::io::Reader reader(osmium::io::File(source.data(), source.size(), "osm"));
    QFile file(path("encoded"));
    osmium::io::Writer writer(osmium::io::File(file.fileName().toStdString(), format), reader.header(),
                              osmium::io::overwrite::allow);
    while (auto buffer = reader.read())
        writer(std::move(buffer));
    writer.close();
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace tiffin::test
