#include "tests/printing/loopback_printer.h"

#include "tests/net/http_client.h"

#include <unicode/unistr.h>

namespace tiffin::test {
namespace {

QString decoded(const QByteArray& row, int codePage)
{
    static const std::map<int, const char*> names{{0, "cp437"},  {2, "cp850"},  {16, "cp1252"},
                                                  {17, "cp866"}, {18, "cp852"}, {19, "cp858"}};
    const icu::UnicodeString text(row.constData(), static_cast<int>(row.size()), names.at(codePage));
    return QString::fromUtf16(text.getBuffer(), text.length());
}

} // namespace

QString Paper::text() const
{
    QString all;
    for (const auto& row : rows)
        all += row.simplified() + u'|';
    return all;
}

QByteArray EscPosReader::read(const QByteArray& bytes)
{
    QByteArray questions;
    m_unread += bytes;
    while (const auto taken = m_unread.isEmpty() ? 0 : readOne(questions))
        m_unread.remove(0, taken);
    return questions;
}

void EscPosReader::dropUnfinished()
{
    m_unread.clear();
    m_row.clear();
    m_paper = {};
}

qsizetype EscPosReader::readOne(QByteArray& questions)
{
    static const std::map<QByteArray, qsizetype> lengths{
        {"\x1b@", 2}, {"\x1c.", 2}, {"\x1bt", 3},    {"\033E", 3}, {"\033d", 3}, {"\x1d!", 3},
        {"\035B", 3}, {"\x1dr", 3}, {"\x10\x04", 3}, {"\x1dV", 4}, {"\x1dv", 8}};
    const auto first = static_cast<uchar>(m_unread[0]);
    if (first == '\n')
        m_paper.rows += decoded(std::exchange(m_row, {}), m_codePage);
    else if (first >= ' ' && first != 0x7f)
        m_row += m_unread[0];
    if (first == '\n' || (first >= ' ' && first != 0x7f))
        return 1;

    const auto name = m_unread.left(2);
    if (name.size() == 2 && !lengths.contains(name)) {
        complaints += "the command " + name.toHex(' ');
        return 1;
    }
    if (name.size() < 2 || m_unread.size() < lengths.at(name))
        return 0;
    if (name == "\x1dv")
        return readImage();
    if (name == "\x1bt")
        m_codePage = static_cast<uchar>(m_unread[2]);
    else if (name == "\x1dV")
        papers.push_back(std::exchange(m_paper, {}));
    else if (name == "\x10\x04" || name == "\x1dr")
        questions += name == "\x1dr" ? 'r' : m_unread.at(2);
    return lengths.at(name);
}

qsizetype EscPosReader::readImage()
{
    const auto numberAt = [this](int index) {
        return static_cast<uchar>(m_unread[index]) + 256 * static_cast<uchar>(m_unread[index + 1]);
    };
    const auto size = static_cast<qsizetype>(numberAt(4)) * numberAt(6);
    if (m_unread.size() < 8 + size)
        return 0;
    const auto& image = m_paper.images.emplace_back(Paper::Image{numberAt(4), m_unread.mid(8, size)});
    m_paper.rows += "[image]";
    for (const auto* realTime : {"\x10\x04", "\x10\x05", "\x10\x14"}) {
        if (image.dots.contains(realTime))
            complaints += "a real-time command in an image";
    }
    return 8 + size;
}

LoopbackPrinter::LoopbackPrinter(Manner manner) : m_manner(manner)
{
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] { accept(); });
    switchOn();
}

LoopbackPrinter::~LoopbackPrinter()
{
    if (m_open)
        m_open->disconnect(&m_server);
}

void LoopbackPrinter::switchOn()
{
    m_placeholder.abort();
    if (!m_server.listen(QHostAddress::LocalHost, m_port))
        throw std::runtime_error("The printer cannot listen: " + m_server.errorString().toStdString());
    m_port = m_server.serverPort();
}

void LoopbackPrinter::switchOff()
{
    if (m_open)
        m_open->abort();
    m_server.close();
    if (!m_placeholder.bind(QHostAddress::LocalHost, m_port,
                            QTcpSocket::ShareAddress | QTcpSocket::ReuseAddressHint))
        throw std::runtime_error("The printer lost its port: " + m_placeholder.errorString().toStdString());
}

const Paper& LoopbackPrinter::paper(std::size_t count) const
{
    waitUntil([&] { return papers.size() >= count; });
    if (!complaints.isEmpty())
        throw std::runtime_error("The printer was sent " + complaints.join(", ").toStdString());
    return papers[count - 1];
}

void LoopbackPrinter::accept()
{
    while (auto* socket = m_server.nextPendingConnection()) {
        ++connections;
        // The last connection's end may not have been read yet.
        while (m_open && m_open->waitForReadyRead(0)) {
        }
        if (m_open) {
            socket->abort();
            continue;
        }
        m_open = socket;
        QObject::connect(socket, &QTcpSocket::readyRead, &m_server, [this, socket] { serve(*socket); });
        QObject::connect(socket, &QTcpSocket::disconnected, &m_server, [this] {
            m_open = nullptr;
            dropUnfinished();
        });
    }
}

void LoopbackPrinter::serve(QTcpSocket& socket)
{
    const auto before = papers.size();
    const auto questions = read(socket.readAll());
    if (papers.size() > before && std::exchange(dropsNextJob, false))
        return socket.abort();
    for (const char question : m_manner == Manner::Mute ? QByteArray() : questions) {
        if (question == 2) {
            const std::map<std::optional<PrinterFault>, char> causes{{std::nullopt, 0x12},
                                                                     {PrinterFault::CoverOpen, 0x16},
                                                                     {PrinterFault::NoPaper, 0x32},
                                                                     {PrinterFault::Broken, 0x52}};
            socket.putChar(causes.at(fault));
        } else if (question == 4) {
            socket.putChar(fault == PrinterFault::NoPaper ? 0x7e : 0x12);
        } else if (m_manner == Manner::Confirms && !fault) {
            socket.putChar(0);
        }
    }
}

} // namespace tiffin::test
