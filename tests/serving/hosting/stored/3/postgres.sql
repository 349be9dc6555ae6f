--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: anygo_now(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.anygo_now() RETURNS bigint
    LANGUAGE sql STABLE
    AS $$SELECT (extract(epoch FROM statement_timestamp()) * 1000)::bigint$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: anygo_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_codes (
    hash text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    player text COLLATE pg_catalog."C",
    device text COLLATE pg_catalog."C",
    created bigint NOT NULL,
    expires bigint
);


--
-- Name: anygo_devices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_devices (
    hash text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    name text,
    created bigint NOT NULL,
    seen bigint NOT NULL
);
ALTER TABLE ONLY public.anygo_devices ALTER COLUMN name SET STATISTICS 0;


--
-- Name: anygo_erased; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_erased (
    hash text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: anygo_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_games (
    id text NOT NULL COLLATE pg_catalog."C",
    created bigint NOT NULL,
    length bigint NOT NULL,
    summary text NOT NULL,
    listed boolean NOT NULL,
    deadline bigint,
    has_work boolean NOT NULL,
    worker bigint,
    claimed bigint,
    unjoined boolean DEFAULT false NOT NULL
)
WITH (fillfactor='80');
ALTER TABLE ONLY public.anygo_games ALTER COLUMN summary SET STATISTICS 0;


--
-- Name: anygo_servers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_servers (
    id bigint NOT NULL,
    up bigint NOT NULL,
    seen bigint NOT NULL
);


--
-- Name: anygo_live_servers; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.anygo_live_servers AS
 SELECT anygo_servers.id
   FROM public.anygo_servers
  WHERE (anygo_servers.seen > (public.anygo_now() - 2500));


--
-- Name: anygo_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_log (
    game text NOT NULL COLLATE pg_catalog."C",
    length bigint NOT NULL,
    entries text NOT NULL
);
ALTER TABLE ONLY public.anygo_log ALTER COLUMN entries SET STATISTICS 0;
ALTER TABLE ONLY public.anygo_log ALTER COLUMN entries SET STORAGE EXTERNAL;


--
-- Name: anygo_members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_members (
    game text NOT NULL COLLATE pg_catalog."C",
    player text NOT NULL COLLATE pg_catalog."C",
    stage bigint NOT NULL,
    created bigint NOT NULL,
    roles text NOT NULL
);


--
-- Name: anygo_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text,
    created bigint NOT NULL,
    banned bigint,
    erased bigint
);
ALTER TABLE ONLY public.anygo_players ALTER COLUMN name SET STATISTICS 0;


--
-- Name: anygo_schema; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_schema (
    version bigint NOT NULL
);


--
-- Data for Name: anygo_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_codes (hash, kind, player, device, created, expires) FROM stdin;
YWNaZ7ot6UFRHC5m7gNxBNiJibdATZZAQHVzpzX7x1A	recovery	6qc7c5sx0zpxaf	\N	1798682458030	\N
\.


--
-- Data for Name: anygo_devices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_devices (hash, id, player, name, created, seen) FROM stdin;
7aFDFMb9vzBuZ6Eyf1WPHZrZxYBHXqB0hdA03h1QvMY	cd11yqfhv2ccbg	6qc7c5sx0zpxaf	\N	1798682458069	1798682458069
L0yz5uqyXTqtCxx_oJRrl2Ki8s9bSB3xQUsQajOsa2c	p9gjq4e8xgk60a	vammfkdcx175pw	\N	1798682457239	1798682457239
qWgpTthQWBJZFah75pdp0ahAOojV6gSgEZOw737As2M	bavn0ew6h4e72q	6qc7c5sx0zpxaf	\N	1798682457211	1798682457211
\.


--
-- Data for Name: anygo_erased; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_erased (hash) FROM stdin;
c126cb28896337006f321e7ad9663331
\.


--
-- Data for Name: anygo_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_games (id, created, length, summary, listed, deadline, has_work, worker, claimed, unjoined) FROM stdin;
3rfkhjx6etv4w9	1798682452870	8	{"id":"3rfkhjx6etv4w9","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"finished","waiting_for":[],"moves":1,"result":"Void","ending":"stopped","rematch":null,"updated_at":1798682455220}	f	\N	f	\N	\N	f
430xy965mdkwka	1798682452693	1	{"id":"430xy965mdkwka","kind":"record","board":"5x5","rules":"japanese","bidding":"none","visibility":"open","clock":null,"seats":[],"phase":"playing","waiting_for":[],"moves":5,"result":null,"rematch":null,"updated_at":1798682452678}	f	\N	f	\N	\N	f
4jzzhnz454g4fe	1798682445979	18	{"id":"4jzzhnz454g4fe","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"counting","waiting_for":[{"color":"black","player":1}],"moves":13,"result":null,"rematch":null,"updated_at":1798682446408}	f	\N	f	\N	\N	f
4qpcdmjxm57cng	1798682447008	5	{"id":"4qpcdmjxm57cng","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798682447109}	f	\N	f	\N	\N	f
58v7f04z71enex	1798682451944	5	{"id":"58v7f04z71enex","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"invited","taken":true,"name":null,"level":null,"changed_hands":true}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":0,"result":null,"rematch":null,"updated_at":1798682452049}	f	\N	f	\N	\N	f
atba1gw2vtta8q	1798682452581	3	{"id":"atba1gw2vtta8q","kind":"game","board":null,"rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798682452652}	f	\N	f	\N	\N	f
b5tvkdmppcwd64	1798682446552	7	{"id":"b5tvkdmppcwd64","kind":"game","board":"7x7","rules":"chinese","bidding":"none","visibility":"phantom","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798682446613}	f	\N	f	\N	\N	f
c41kvhdx4njqvk	1798682449224	6	{"id":"c41kvhdx4njqvk","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"absolute","main":2},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"finished","waiting_for":[],"moves":2,"result":"W+T","rematch":null,"updated_at":1798682451811}	f	\N	f	\N	\N	f
cs38s4a58skndb	1798682446705	12	{"id":"cs38s4a58skndb","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":"Host 碁","level":null},{"color":"black","player":2,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":2,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":2}],"moves":3,"result":null,"rematch":null,"updated_at":1798682446981}	f	\N	f	\N	\N	f
daw4s73nmr80t6	1798682445948	1	{"id":"daw4s73nmr80t6","kind":"game","board":"5x5","rules":"japanese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":0,"result":null,"rematch":null,"updated_at":1798682445936}	f	\N	f	\N	\N	f
ffwcdqy0gx2gqd	1798682457590	8	{"id":"ffwcdqy0gx2gqd","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"open","taken":true,"name":"Banned","level":null}],"phase":"finished","waiting_for":[],"moves":2,"result":"B+R","rematch":null,"updated_at":1798682458198}	f	\N	f	\N	\N	f
g39vvp4fe5zvna	1798682452329	6	{"id":"g39vvp4fe5zvna","kind":"wooden","board":"19x19","rules":"bid","bidding":"spight","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798682452527}	f	\N	f	\N	\N	f
hxmpkq9zqxtd2r	1798682445316	20	{"id":"hxmpkq9zqxtd2r","kind":"game","board":"5x5","rules":"japanese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"finished","waiting_for":[],"moves":13,"result":"W+12.5","rematch":"daw4s73nmr80t6","updated_at":1798682445936}	f	\N	f	\N	\N	f
jgm8aeea0jvxsm	1798682457841	9	{"id":"jgm8aeea0jvxsm","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"open","taken":true,"name":null,"level":null}],"phase":"finished","waiting_for":[],"moves":2,"result":"B+R","rematch":null,"updated_at":1798682459220}	f	\N	f	\N	\N	f
jhfb8d8tz6vvwx	1798682447140	6	{"id":"jhfb8d8tz6vvwx","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"byo-yomi","main":1,"period":600,"periods":3},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798682449190}	f	\N	f	\N	\N	f
ketk19wthkw1qq	1798682452735	6	{"id":"ketk19wthkw1qq","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"fischer","main":3600,"increment":300},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798682452830}	f	3908285	f	\N	\N	f
myx7bv7abyzsy6	1798682457184	1	{"id":"myx7bv7abyzsy6","kind":"game","board":"19x19","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"invited","taken":false,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":0,"result":null,"rematch":null,"updated_at":1798682457179}	f	\N	f	\N	\N	t
n94sn2vj5hz6ma	1798682457371	6	{"id":"n94sn2vj5hz6ma","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"open","taken":true,"name":"Kept","level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798682457552}	f	\N	f	\N	\N	f
q419v7hgj2b8x0	1798682452076	3	{"id":"q419v7hgj2b8x0","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"computer","taken":true,"name":null,"level":1}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798682452174}	f	\N	f	\N	\N	f
rp7f1n8w1n725n	1798682451857	2	{"id":"rp7f1n8w1n725n","kind":"game","board":"torus:5x5","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"days","days":3},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"invited","taken":false,"name":null,"level":null},{"color":"red","player":1,"kind":"open","taken":false,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":1,"result":null,"rematch":null,"updated_at":1798682451892}	t	604806799	f	\N	\N	f
zmdxbvjb7bjp1b	1798682446435	8	{"id":"zmdxbvjb7bjp1b","kind":"game","board":"9x9","rules":"bid","bidding":"spight","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"bidding","waiting_for":[{"color":"white","player":1}],"moves":4,"result":null,"rematch":null,"updated_at":1798682446541}	f	\N	f	\N	\N	f
\.


--
-- Data for Name: anygo_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_log (game, length, entries) FROM stdin;
3rfkhjx6etv4w9	8	{"at":1798682452860,"up":7815,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":16991722832986215006,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"ClUw8p3hIIkaV41Cn70gQAZQM4WZ9KpxTZTTZU8UlK0","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"ij-3BA7XiitImDDz1tRsqcgZKgd6Vc4zQxgoKY_O8oc","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"LdHRqD58xADk5QTlp3ZY_NnYXTJWc4xhrN79PZXxxwE","was_taken":true}]}}}\n{"at":1798682452892,"up":7847,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n{"at":1798682453011,"up":7966,"by":{"role":"seat","color":"white","player":1},"fact":"chat_erased"}\n{"at":1798682453052,"up":8007,"by":{"role":"seat","color":"white","player":1},"fact":{"said":{"role":{"role":"seat","color":"white","player":1},"text":"kept"}}}\n{"at":1798682453144,"up":8007,"fact":"erased"}\n{"at":1798682454190,"up":9031,"fact":"erased"}\n{"at":1798682455220,"up":10058,"fact":{"acted":{"action":{"do":"end"},"effects":["no_result"]}}}\n{"at":1798682455220,"up":10058,"fact":{"ended":{"ending":"stopped","role":null}}}\n
430xy965mdkwka	1	{"at":1798682452678,"up":7633,"version":2,"fact":{"opened":{"kind":"record","rules":{"settings":{"board":"5x5","rules":"japanese","colors":2,"komi":"0.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"basic","compensation":"none","disputes":"confirm","suicide":false,"pass_stones":false,"seki_points":false},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":0,"places":[],"past":[{"action":{"do":"edit","stones":{"black":["C3"]},"empty":[],"to_play":"white"},"effects":[{"edited":[["C3","black"]]},{"turn":"white"}]},{"action":{"do":"play","color":"white","point":"A5"},"effects":[{"played":{"color":"white","point":"A5","removed":[]}},{"turn":"black"}]},{"action":{"do":"play","color":"black","point":"A4"},"effects":[{"played":{"color":"black","point":"A4","removed":[]}},{"turn":"white"}]},{"action":{"do":"play","color":"white","point":"D2"},"effects":[{"played":{"color":"white","point":"D2","removed":[]}},{"turn":"black"}]},{"action":{"do":"play","color":"black","point":"B5"},"effects":[{"played":{"color":"black","point":"B5","removed":["A5"]}},{"turn":"white"}]},{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"0"}},{"turn":"black"}]}],"upload":{"info":{"names":{"black":"Host","white":"Guest"},"title":null,"event":null,"date":null,"place":null,"result":"B+R","problems":[],"assumed":[{"setting":"rules","value":"japanese","message":"The record names no rules, so Japanese rules are assumed."}]},"dead":null,"sgf":"(;FF[4]GM[1]CA[UTF-8]AP[anygo:0.1.0]SZ[5]KM[0.5]PB[Host]PW[Guest]RE[B+R]AB[cc]\\n;W[aa]C[A comment];B[ab];W[dd];B[ba]\\n(;W[])\\n(;W[ee]))\\n","lists_assumptions":true}}}}\n
4jzzhnz454g4fe	1	{"at":1798682445973,"up":927,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":14305846588655397165,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"HeEZ0AaTDAROw92RqC07RSEOngwx1KlquIn0UpvhfwA","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"kltolUi3w7JlwN1rMiSkyTPZE0ILplTApubS1Yb1dXA","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"jAaLQsVA_ARZgS4Ur0xlqzIYMw8LFKBP97pr2ui0qzw","was_taken":true}]}}}\n
4jzzhnz454g4fe	2	{"at":1798682446006,"up":960,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":[]}},{"turn":"white"}]}}}\n
4jzzhnz454g4fe	3	{"at":1798682446019,"up":974,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C1"},"effects":[{"played":{"color":"white","point":"C1","removed":[]}},{"turn":"black"}]}}}\n
4jzzhnz454g4fe	4	{"at":1798682446043,"up":997,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B2"},"effects":[{"played":{"color":"black","point":"B2","removed":[]}},{"turn":"white"}]}}}\n
4jzzhnz454g4fe	5	{"at":1798682446054,"up":1009,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C2"},"effects":[{"played":{"color":"white","point":"C2","removed":[]}},{"turn":"black"}]}}}\n
4jzzhnz454g4fe	6	{"at":1798682446081,"up":1036,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B3"},"effects":[{"played":{"color":"black","point":"B3","removed":[]}},{"turn":"white"}]}}}\n
4jzzhnz454g4fe	7	{"at":1798682446103,"up":1058,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
4jzzhnz454g4fe	8	{"at":1798682446132,"up":1087,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B4"},"effects":[{"played":{"color":"black","point":"B4","removed":[]}},{"turn":"white"}]}}}\n
4jzzhnz454g4fe	9	{"at":1798682446151,"up":1106,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C4"},"effects":[{"played":{"color":"white","point":"C4","removed":[]}},{"turn":"black"}]}}}\n
4jzzhnz454g4fe	10	{"at":1798682446161,"up":1116,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B5"},"effects":[{"played":{"color":"black","point":"B5","removed":[]}},{"turn":"white"}]}}}\n
4jzzhnz454g4fe	11	{"at":1798682446175,"up":1130,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C5"},"effects":[{"played":{"color":"white","point":"C5","removed":[]}},{"turn":"black"}]}}}\n
4jzzhnz454g4fe	12	{"at":1798682446184,"up":1139,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E3"},"effects":[{"played":{"color":"black","point":"E3","removed":[]}},{"turn":"white"}]}}}\n
4jzzhnz454g4fe	13	{"at":1798682446194,"up":1149,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"0"}},{"turn":"black"}]}}}\n
4jzzhnz454g4fe	14	{"at":1798682446226,"up":1181,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"pass","color":"black"},"effects":[{"passed":{"color":"black","by_referee":false,"income":"0"}},{"turn":"white"},"counting_began"]}}}\n
4jzzhnz454g4fe	15	{"at":1798682446287,"up":1242,"fact":{"proposed":{"dead":["E3"]}}}\n
4jzzhnz454g4fe	16	{"at":1798682446378,"up":1333,"by":{"role":"seat","color":"black","player":1},"fact":{"marked":{"point":"E3","dead":false}}}\n
4jzzhnz454g4fe	17	{"at":1798682446389,"up":1344,"by":{"role":"seat","color":"white","player":1},"fact":{"marked":{"point":"E3","dead":true}}}\n
4jzzhnz454g4fe	18	{"at":1798682446408,"up":1363,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"accept","color":"white","dead":["E3"]},"effects":[{"accepted":{"color":"white","dead":["E3"]}}]}}}\n
4qpcdmjxm57cng	1	{"at":1798682447001,"up":1956,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":4413200489313881845,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"j-SWfKvro1dy6T1MTNj9KQVnGfaUPeUm2QUr8s7vNa4","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"Ozuf-HJpxPPiJbNnsOcIFtsMb9Eqw3uW0fVfNyM6caY","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"wVk3b3fKgga8zSVRVW3u-ZFzP8Levt3FMI5yU9w0Vlg","was_taken":true}]}}}\n
4qpcdmjxm57cng	2	{"at":1798682447036,"up":1990,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"A2"},"effects":[{"played":{"color":"black","point":"A2","removed":[]}},{"turn":"white"}]}}}\n
4qpcdmjxm57cng	3	{"at":1798682447058,"up":2013,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"A1"},"effects":[{"played":{"color":"white","point":"A1","removed":[]}},{"turn":"black"}]}}}\n
4qpcdmjxm57cng	4	{"at":1798682447079,"up":2034,"by":{"role":"seat","color":"black","player":1},"id":"once","request":"ZXkDVvd3mmqzmaibc1QQle9cGTTRh-Eo-VlmED9dGKk","fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":["A1"]}},{"turn":"white"}]}}}\n
4qpcdmjxm57cng	5	{"at":1798682447109,"up":2064,"by":{"role":"seat","color":"black","player":1},"fact":{"undo_asked":{"seat":{"color":"black","player":1},"steps":2}}}\n
58v7f04z71enex	1	{"at":1798682451924,"up":6879,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"0.5","handicap":2,"placement":"free","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":2051617853974833711,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"WCK69RCRTUXN2Xy9qHZTUrE8QcAGxpJZcpWoTRt74CY","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"oueQVdXs0izdXsPxJSeSMhwj0WM8mckkQ4kth733XL4","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"w8yP3pm5wS23jLHQuLagL9iuvVmXdadMCVcUrpok4Hg","was_taken":true}]}}}\n
58v7f04z71enex	2	{"at":1798682451974,"up":6928,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"C3"},"effects":[{"placed":{"point":"C3","removed":[]}}]}}}\n
58v7f04z71enex	3	{"at":1798682452013,"up":6968,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"G7"},"effects":[{"placed":{"point":"G7","removed":[]}},"play_began",{"turn":"white"}]}}}\n
58v7f04z71enex	4	{"at":1798682452030,"up":6985,"by":{"role":"host"},"fact":{"invited":{"role":{"role":"seat","color":"white","player":1},"code":"tW7j26_RD8zEn9mPmfs6JYWtPNbOAWjat7f6VhCd5bs","revokes":true}}}\n
58v7f04z71enex	5	{"at":1798682452049,"up":7004,"fact":{"claimed":{"role":{"role":"seat","color":"white","player":1},"token":"KPQtpzrptAhEbSm782Hv8qYmg4VbzfvZ_oUU9IBx9Ao","name":null}}}\n
atba1gw2vtta8q	1	{"at":1798682452557,"up":7512,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":{"points":[{"name":"a","position":[0.102982,0.662368,0.0]},{"name":"b","position":[0.0,1.707078,0.0]},{"name":"c","position":[1.048547,1.715413,0.0]},{"name":"d","position":[1.15471,0.669952,0.0]},{"name":"tail","position":[1.897114,0.0,0.0]}],"edges":[["a","b"],["a","d"],["b","c"],["c","d"],["d","tail"]]},"rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":15921404701474822160,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"Is_T0vZC902oXJ6rQKHSg77cAgPGqSdjvY7CnyKs0pY","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"nFfHRVusN25fRVCJFeq_CYi4BRvdUVTC8NCyPVG30K0","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"a4kkU7wOcrgVDHfxG5fCGW9lznuBWVeU0v0vc50Q9Bk","was_taken":true}]}}}\n
atba1gw2vtta8q	2	{"at":1798682452614,"up":7568,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"b"},"effects":[{"played":{"color":"black","point":"b","removed":[]}},{"turn":"white"}]}}}\n
atba1gw2vtta8q	3	{"at":1798682452652,"up":7607,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"tail"},"effects":[{"played":{"color":"white","point":"tail","removed":[]}},{"turn":"black"}]}}}\n
b5tvkdmppcwd64	1	{"at":1798682446548,"up":1503,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"7x7","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"phantom","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":17554123625578772506,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"O09Xk8dg5FFFMkw2w4FJTCQQWpzKNaIxxCTCdQ1yHIg","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"M4opqlCiUwLc6Xw5u95_5bsuBksmAdttlo2wNjHj6PQ","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"R2IvejfpTZouvXejDasIe26vZTwuBrcIgGJCheFOIJo","was_taken":true},{"role":{"role":"referee"},"kind":"invited","invitation":"bPC-n3vY-QKjkEWsEH-kYwlwocNSAl1iDBuGyiNEDfM","was_taken":false}]}}}\n
b5tvkdmppcwd64	2	{"at":1798682446564,"up":1519,"fact":{"claimed":{"role":{"role":"referee"},"token":"bx3QnctO8gI7x2yMR8VSyLF5xEY6V1J7aCjLDJ4Ss90","name":null}}}\n
b5tvkdmppcwd64	3	{"at":1798682446572,"up":1526,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"D4"},"effects":[{"played":{"color":"black","point":"D4","removed":[]}},{"turn":"white"}]}}}\n
b5tvkdmppcwd64	4	{"at":1798682446594,"up":1549,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
b5tvkdmppcwd64	5	{"at":1798682446613,"up":1567,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
b5tvkdmppcwd64	6	{"at":1798682446630,"up":1585,"by":{"role":"seat","color":"white","player":1},"fact":{"tried":{"seat":{"color":"white","player":1},"point":"D4"}}}\n
b5tvkdmppcwd64	7	{"at":1798682446656,"up":1611,"by":{"role":"seat","color":"white","player":1},"fact":{"tried":{"seat":{"color":"white","player":1},"point":"E5"}}}\n
c41kvhdx4njqvk	1	{"at":1798682449214,"up":4169,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":{"kind":"absolute","main":2},"hints":false,"listed":false,"seed":3866984930790856425,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"i6nEul6rxDU8uPjlwyLHYjrheahxAWHNTnphbxxGUss","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"v8-AJej9DsyL3DkT8JeB-FntjMJgfap4imOqvltz8PU","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"EfmjB4_SI8O2s62lvUdHJ1WiISHUaBUdNCn1G1KtyQ4","was_taken":true}]}}}\n
c41kvhdx4njqvk	3	{"at":1798682449245,"up":4199,"fact":{"arrived":{"seat":{"color":"black","player":1}}}}\n{"at":1798682449245,"up":4199,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"C3"},"effects":[{"played":{"color":"black","point":"C3","removed":[]}},{"turn":"white"}]}}}\n
c41kvhdx4njqvk	5	{"at":1798682449262,"up":4217,"fact":{"arrived":{"seat":{"color":"white","player":1}}}}\n{"at":1798682449262,"up":4217,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"B2"},"effects":[{"played":{"color":"white","point":"B2","removed":[]}},{"turn":"black"}]}}}\n
c41kvhdx4njqvk	6	{"at":1798682451811,"up":6766,"fact":{"acted":{"action":{"do":"timeout","color":"black"},"effects":[{"left":"black"},{"won_on_time":"white"}]}}}\n
cs38s4a58skndb	1	{"at":1798682446688,"up":1642,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":2,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":8457168138363060967,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"HvlvSfvPYX9Z5bEFa9bB7t4FI6Wv3hJyFWgjxz4ROoo","was_taken":true},{"role":{"role":"seat","color":"black","player":2},"kind":"own","token":"fzIZWny4vxIPsszDnw7a8uMUSOyeLrfPF5DLPZEWYu0","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"jmxf0dLSSumW-SSfr5JbpRSNiJbwyfxYzvPaHmKw7i4","was_taken":true},{"role":{"role":"seat","color":"white","player":2},"kind":"own","token":"xtwdIC_2zGmYnTpHVzVlhHpndaUxZlYWtdfOgqOasOk","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"WIAIhEVxV8BmW5Mj7iivRMmV_qAyKxbjHcz76a4BxlE","was_taken":true}]}}}\n
cs38s4a58skndb	2	{"at":1798682446742,"up":1696,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","player":1,"point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
cs38s4a58skndb	3	{"at":1798682446801,"up":1756,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","player":1,"point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
cs38s4a58skndb	4	{"at":1798682446856,"up":1811,"by":{"role":"seat","color":"black","player":2},"fact":{"acted":{"action":{"do":"play","color":"black","player":2,"point":"G7"},"effects":[{"played":{"color":"black","point":"G7","removed":[]}},{"turn":"white"}]}}}\n
cs38s4a58skndb	5	{"at":1798682446875,"up":1830,"by":{"role":"seat","color":"white","player":2},"fact":{"acted":{"action":{"do":"play","color":"white","player":2,"point":"C7"},"effects":[{"played":{"color":"white","point":"C7","removed":[]}},{"turn":"black"}]}}}\n
cs38s4a58skndb	6	{"at":1798682446897,"up":1852,"by":{"role":"seat","color":"black","player":1},"fact":{"renamed":{"seat":{"color":"black","player":1},"name":"Host 碁"}}}\n
cs38s4a58skndb	7	{"at":1798682446920,"up":1875,"by":{"role":"seat","color":"white","player":2},"fact":{"said":{"role":{"role":"seat","color":"white","player":2},"text":"<b>\\"Oops\\"</b> \\\\ 'é'"}}}\n
cs38s4a58skndb	8	{"at":1798682446932,"up":1886,"by":{"role":"seat","color":"white","player":2},"fact":{"undo_asked":{"seat":{"color":"white","player":2},"steps":3}}}\n
cs38s4a58skndb	9	{"at":1798682446943,"up":1898,"by":{"role":"seat","color":"black","player":1},"fact":{"undo_allowed":{"seat":{"color":"black","player":1}}}}\n
cs38s4a58skndb	10	{"at":1798682446965,"up":1920,"by":{"role":"seat","color":"black","player":2},"fact":{"undo_allowed":{"seat":{"color":"black","player":2}}}}\n
cs38s4a58skndb	12	{"at":1798682446981,"up":1936,"by":{"role":"seat","color":"white","player":1},"fact":{"undo_allowed":{"seat":{"color":"white","player":1}}}}\n{"at":1798682446981,"up":1936,"by":{"role":"seat","color":"white","player":1},"fact":{"undone":{"seat":{"color":"white","player":2},"steps":3}}}\n
hxmpkq9zqxtd2r	14	{"at":1798682445504,"up":459,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"pass","color":"black"},"effects":[{"passed":{"color":"black","by_referee":false,"income":"0"}},{"turn":"white"},"counting_began"]}}}\n
hxmpkq9zqxtd2r	15	{"at":1798682445801,"up":756,"fact":{"proposed":{"dead":["E3"]}}}\n
hxmpkq9zqxtd2r	16	{"at":1798682445876,"up":831,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"accept","color":"black","dead":["E3"]},"effects":[{"accepted":{"color":"black","dead":["E3"]}}]}}}\n
daw4s73nmr80t6	1	{"at":1798682445936,"up":891,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"japanese","colors":2,"komi":"6.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"basic","compensation":"none","disputes":"confirm","suicide":false,"pass_stones":false,"seki_points":false},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":1862203514157920855,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"qPpmzCTXEccNX1s5V6SAB0H3VDldvEIX2pHqpb0OgXY","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"fkP4kURvZXGxi8sO-0mylu1C9kXB6pB73Io8gIM1q_0","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"RFX2Inf4Qkx9ZRomjuP0n2Y1r0_vUjBsfIy_t933R0I","was_taken":true}]}}}\n
ffwcdqy0gx2gqd	8	{"at":1798682457584,"up":12539,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":7123845600055322314,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"d_T9KlT38tZ-4NMTibSLloAxqaJCmxPz2UddbGQdhnY","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"open","was_taken":false},{"role":{"role":"host"},"kind":"own","token":"PSY70xlTd4IkhdDfeA7PzT8Gj6HCRJS2ydfR-1AmIZk","was_taken":true}]}}}\n{"at":1798682457635,"up":12590,"fact":{"adopted":{"role":{"role":"seat","color":"black","player":1},"owner":"6qc7c5sx0zpxaf"}}}\n{"at":1798682457679,"up":12633,"fact":{"claimed":{"role":{"role":"seat","color":"white","player":1},"token":"y4LpEFwIXfmETidoG_krai8O6O1IrwoYUjopV32KJYY","name":"Banned","owner":"vammfkdcx175pw"}}}\n{"at":1798682457725,"up":12679,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n{"at":1798682457751,"up":12706,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n{"at":1798682457800,"up":12754,"by":{"role":"seat","color":"white","player":1},"fact":{"said":{"role":{"role":"seat","color":"white","player":1},"text":"Hello"}}}\n{"at":1798682458198,"up":13036,"fact":{"acted":{"action":{"do":"resign","color":"white"},"effects":[{"left":"white"},{"won_by_resignation":"black"}]}}}\n{"at":1798682458198,"up":13036,"fact":{"revoked":{"role":{"role":"seat","color":"white","player":1},"token":"0m3aZtuZcCHALbLUrQrgKzgJHXuwkDkVD6ooQmAzX1c"}}}\n
g39vvp4fe5zvna	1	{"at":1798682452260,"up":7215,"version":2,"fact":{"opened":{"kind":"wooden","rules":{"settings":{"board":"19x19","rules":"bid","colors":2,"komi":"0","handicap":0,"placement":"fixed","setup":{},"bidding":"spight","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"spight","compensation":"none","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":11852687820647528438,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"aHzQEG8Hl89-pGLCX8V1qy2DNgCv6B0zlRRiBImKQco","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"IKhtrAv8QeOXnEDob5mNERjjSmU-aYkXiO1rvkUMHwU","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"K3BgJayBZ7OHTW_dikVAZ27z6xIzIAxxtwav1KRnCZk","was_taken":true}]}}}\n
g39vvp4fe5zvna	2	{"at":1798682452372,"up":7326,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"bid","color":"black","amount":"7"},"effects":[{"bid":{"color":"black","amount":"7"}}]}}}\n
g39vvp4fe5zvna	3	{"at":1798682452424,"up":7379,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"bid","color":"white","amount":"5"},"effects":[{"bid":{"color":"white","amount":"5"}},{"round_began":{"bids":{"black":"7","white":"5"},"temperature":"6","starter":"black"}},"play_began",{"turn":"black"}]}}}\n
g39vvp4fe5zvna	4	{"at":1798682452448,"up":7402,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"A1"},"effects":[{"played":{"color":"black","point":"A1","removed":[]}},{"turn":"white"}]}}}\n
g39vvp4fe5zvna	5	{"at":1798682452504,"up":7458,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"6"}},{"turn":"black"}]}}}\n
g39vvp4fe5zvna	6	{"at":1798682452527,"up":7481,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":[]}},{"turn":"white"}]}}}\n
hxmpkq9zqxtd2r	1	{"at":1798682445301,"up":256,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"japanese","colors":2,"komi":"6.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"basic","compensation":"none","disputes":"confirm","suicide":false,"pass_stones":false,"seki_points":false},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":13545177578182680611,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"fkP4kURvZXGxi8sO-0mylu1C9kXB6pB73Io8gIM1q_0","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"qPpmzCTXEccNX1s5V6SAB0H3VDldvEIX2pHqpb0OgXY","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"RFX2Inf4Qkx9ZRomjuP0n2Y1r0_vUjBsfIy_t933R0I","was_taken":true}]}}}\n
hxmpkq9zqxtd2r	2	{"at":1798682445332,"up":287,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":[]}},{"turn":"white"}]}}}\n
hxmpkq9zqxtd2r	3	{"at":1798682445340,"up":295,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C1"},"effects":[{"played":{"color":"white","point":"C1","removed":[]}},{"turn":"black"}]}}}\n
hxmpkq9zqxtd2r	4	{"at":1798682445365,"up":320,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B2"},"effects":[{"played":{"color":"black","point":"B2","removed":[]}},{"turn":"white"}]}}}\n
hxmpkq9zqxtd2r	5	{"at":1798682445377,"up":332,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C2"},"effects":[{"played":{"color":"white","point":"C2","removed":[]}},{"turn":"black"}]}}}\n
hxmpkq9zqxtd2r	6	{"at":1798682445397,"up":352,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B3"},"effects":[{"played":{"color":"black","point":"B3","removed":[]}},{"turn":"white"}]}}}\n
hxmpkq9zqxtd2r	7	{"at":1798682445407,"up":362,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
hxmpkq9zqxtd2r	8	{"at":1798682445423,"up":377,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B4"},"effects":[{"played":{"color":"black","point":"B4","removed":[]}},{"turn":"white"}]}}}\n
hxmpkq9zqxtd2r	9	{"at":1798682445444,"up":398,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C4"},"effects":[{"played":{"color":"white","point":"C4","removed":[]}},{"turn":"black"}]}}}\n
hxmpkq9zqxtd2r	10	{"at":1798682445457,"up":412,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B5"},"effects":[{"played":{"color":"black","point":"B5","removed":[]}},{"turn":"white"}]}}}\n
hxmpkq9zqxtd2r	11	{"at":1798682445463,"up":417,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C5"},"effects":[{"played":{"color":"white","point":"C5","removed":[]}},{"turn":"black"}]}}}\n
hxmpkq9zqxtd2r	12	{"at":1798682445472,"up":426,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E3"},"effects":[{"played":{"color":"black","point":"E3","removed":[]}},{"turn":"white"}]}}}\n
hxmpkq9zqxtd2r	13	{"at":1798682445490,"up":445,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"0"}},{"turn":"black"}]}}}\n
hxmpkq9zqxtd2r	17	{"at":1798682445904,"up":859,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"accept","color":"white","dead":["E3"]},"effects":[{"accepted":{"color":"white","dead":["E3"]}},{"counted":{"dead":["E3"],"score":{"black":"4","white":"16.5","red":"0","blue":"0","yellow":"0","green":"0"},"winners":["white"],"margin":"12.5"}}]}}}\n
hxmpkq9zqxtd2r	18	{"at":1798682445922,"up":877,"by":{"role":"seat","color":"black","player":1},"fact":{"rematch_asked":{"seat":{"color":"black","player":1}}}}\n
hxmpkq9zqxtd2r	20	{"at":1798682445936,"up":891,"by":{"role":"seat","color":"white","player":1},"fact":{"rematch_asked":{"seat":{"color":"white","player":1}}}}\n{"at":1798682445936,"up":891,"by":{"role":"seat","color":"white","player":1},"fact":{"rematched":{"game":"daw4s73nmr80t6"}}}\n
jgm8aeea0jvxsm	9	{"at":1798682457834,"up":12789,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":10072492548737704113,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"49P7TNHgRTCBdAmc3I2TUTJ7ZvAaX4XUoWRnUFifQxo","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"open","was_taken":false},{"role":{"role":"host"},"kind":"own","token":"6Yyu22LmJnn7hVjiW6nnWMugGa9ikWsTq9HhV_X4TdA","was_taken":true}]}}}\n{"at":1798682457869,"up":12824,"fact":{"adopted":{"role":{"role":"seat","color":"black","player":1},"owner":"6qc7c5sx0zpxaf"}}}\n{"at":1798682457888,"up":12842,"fact":{"claimed":{"role":{"role":"seat","color":"white","player":1},"token":"Uhgbtl0GXtblNexO2CDr3ntYAx3NxQoFpKMcJpHC7hQ","name":null}}}\n{"at":1798682457923,"up":12878,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n{"at":1798682457948,"up":12902,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n{"at":1798682457986,"up":12941,"by":{"role":"seat","color":"white","player":1},"fact":"chat_erased"}\n{"at":1798682459220,"up":14048,"fact":{"acted":{"action":{"do":"resign","color":"white"},"effects":[{"left":"white"},{"won_by_resignation":"black"}]}}}\n{"at":1798682459220,"up":14048,"fact":{"revoked":{"role":{"role":"seat","color":"white","player":1},"token":"hjHX8mtVMZ14F8wYhJXaPi9jf6woKGUtMtmIAMsE3XE"}}}\n{"at":1798682459220,"up":14048,"fact":"erased"}\n
jhfb8d8tz6vvwx	1	{"at":1798682447133,"up":2088,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":{"kind":"byo-yomi","main":1,"period":600,"periods":3},"hints":false,"listed":false,"seed":1669986304095755462,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"VnBgxPD8PzP1dWz5POtub83cAohLXl-vSc-e5sFlY0I","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"WGR7_YVu9Kd17DGJqRUma_60gSiuPX4TjfOULQCaypY","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"PnX2sejwpc_b03bTFcVm_-f0vCQZt2_S-gWGRXnqEl4","was_taken":true}]}}}\n
jhfb8d8tz6vvwx	3	{"at":1798682447153,"up":2108,"fact":{"arrived":{"seat":{"color":"black","player":1}}}}\n{"at":1798682447153,"up":2108,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
jhfb8d8tz6vvwx	5	{"at":1798682447182,"up":2137,"fact":{"arrived":{"seat":{"color":"white","player":1}}}}\n{"at":1798682447182,"up":2137,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
jhfb8d8tz6vvwx	6	{"at":1798682449190,"up":4145,"by":{"role":"host"},"fact":"paused"}\n
ketk19wthkw1qq	1	{"at":1798682452714,"up":7669,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":{"kind":"fischer","main":3600,"increment":300},"hints":false,"listed":false,"seed":6444589698948510937,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"doaVmq7RnpBCD3SwAF1Tsyik-49PcbZLBtITSZ5-j08","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"EZxAEEesVuU2O15ZSJwiNRW1rBUXnjty5THXpbYpQGU","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"EbIzSOLDyeR-0dms4WDYX9N6A-FgcplMUR3nwPeyRHE","was_taken":true}]}}}\n
ketk19wthkw1qq	3	{"at":1798682452759,"up":7713,"fact":{"arrived":{"seat":{"color":"black","player":1}}}}\n{"at":1798682452759,"up":7713,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
ketk19wthkw1qq	5	{"at":1798682452790,"up":7744,"fact":{"arrived":{"seat":{"color":"white","player":1}}}}\n{"at":1798682452790,"up":7744,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
ketk19wthkw1qq	6	{"at":1798682452830,"up":7785,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"G7"},"effects":[{"played":{"color":"black","point":"G7","removed":[]}},{"turn":"white"}]}}}\n
myx7bv7abyzsy6	1	{"at":1798682457179,"up":12134,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"19x19","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":6540473539826896852,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"6m-mkdwYruiV_HWMTqlIJvegAyZnqlITDsLIfVr39VM","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"invited","invitation":"EJDpBd59qbYffw1KU4j-95-zRG48NbPSZ7XsVgiLZLM","was_taken":false},{"role":{"role":"host"},"kind":"own","token":"ABNmRkX_snozUym-Qybyeoo5zgKKH6DQTYjopQyA1s0","was_taken":true}]}}}\n
n94sn2vj5hz6ma	1	{"at":1798682457350,"up":12305,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":838398100134137711,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"Lx02qBtWMQYfbLtJ5AwcejgXzBXq_VKa-i99VyjpZ7w","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"open","was_taken":false},{"role":{"role":"host"},"kind":"own","token":"Q_6J1is2HXrf2RWg85CIVB4jXkCF84EmpurCBZnMFjs","was_taken":true}]}}}\n
n94sn2vj5hz6ma	2	{"at":1798682457408,"up":12363,"fact":{"adopted":{"role":{"role":"seat","color":"black","player":1},"owner":"6qc7c5sx0zpxaf"}}}\n
n94sn2vj5hz6ma	3	{"at":1798682457444,"up":12399,"fact":{"claimed":{"role":{"role":"seat","color":"white","player":1},"token":"oY-SkZbYehrUnJrOIfgz8cua190T3v6oy7oSX7IYGgo","name":"Kept","owner":"6qc7c5sx0zpxaf"}}}\n
n94sn2vj5hz6ma	4	{"at":1798682457495,"up":12449,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
n94sn2vj5hz6ma	5	{"at":1798682457525,"up":12480,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
n94sn2vj5hz6ma	6	{"at":1798682457552,"up":12507,"by":{"role":"seat","color":"black","player":1},"fact":{"said":{"role":{"role":"seat","color":"black","player":1},"text":"Hello"}}}\n
q419v7hgj2b8x0	1	{"at":1798682452064,"up":7019,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":true,"listed":false,"seed":964835008524513158,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"TIN0poYTOQ3P7GLIYVz6nxSxybNzLYh5vlwBbM8lDLI","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"computer","level":1,"was_taken":false},{"role":{"role":"host"},"kind":"own","token":"kTVq3GfdC0N-tD0wBT4X7QYaemUr6dEpJ2f5E3IseDo","was_taken":true}]}}}\n
q419v7hgj2b8x0	2	{"at":1798682452089,"up":7043,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"C3"},"effects":[{"played":{"color":"black","point":"C3","removed":[]}},{"turn":"white"}]}}}\n
q419v7hgj2b8x0	3	{"at":1798682452174,"up":7129,"fact":{"acted":{"action":{"do":"play","color":"white","point":"C2"},"effects":[{"played":{"color":"white","point":"C2","removed":[]}},{"turn":"black"}]}}}\n
rp7f1n8w1n725n	1	{"at":1798682451844,"up":6799,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"torus:5x5","rules":"chinese","colors":3,"komi":"0","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"none","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[],"graph":{"points":[{"name":"A1","position":[0.947754,0.0,-0.467745]},{"name":"B1","position":[0.292872,0.901368,-0.467745]},{"name":"C1","position":[-0.766749,0.557076,-0.467745]},{"name":"D1","position":[-0.766749,-0.557076,-0.467745]},{"name":"E1","position":[0.292872,-0.901368,-0.467745]},{"name":"A2","position":[1.837457,0.0,-0.756827]},{"name":"B2","position":[0.567806,1.747526,-0.756827]},{"name":"C2","position":[-1.486534,1.08003,-0.756827]},{"name":"D2","position":[-1.486534,-1.08003,-0.756827]},{"name":"E2","position":[0.567806,-1.747526,-0.756827]},{"name":"A3","position":[2.387324,0.0,0.0]},{"name":"B3","position":[0.737724,2.27048,0.0]},{"name":"C3","position":[-1.931386,1.403234,0.0]},{"name":"D3","position":[-1.931386,-1.403234,0.0]},{"name":"E3","position":[0.737724,-2.27048,0.0]},{"name":"A4","position":[1.837457,0.0,0.756827]},{"name":"B4","position":[0.567806,1.747526,0.756827]},{"name":"C4","position":[-1.486534,1.08003,0.756827]},{"name":"D4","position":[-1.486534,-1.08003,0.756827]},{"name":"E4","position":[0.567806,-1.747526,0.756827]},{"name":"A5","position":[0.947754,0.0,0.467745]},{"name":"B5","position":[0.292872,0.901368,0.467745]},{"name":"C5","position":[-0.766749,0.557076,0.467745]},{"name":"D5","position":[-0.766749,-0.557076,0.467745]},{"name":"E5","position":[0.292872,-0.901368,0.467745]}],"edges":[["A1","B1"],["A1","E1"],["A1","A2"],["A1","A5"],["B1","C1"],["B1","B2"],["B1","B5"],["C1","D1"],["C1","C2"],["C1","C5"],["D1","E1"],["D1","D2"],["D1","D5"],["E1","E2"],["E1","E5"],["A2","B2"],["A2","E2"],["A2","A3"],["B2","C2"],["B2","B3"],["C2","D2"],["C2","C3"],["D2","E2"],["D2","D3"],["E2","E3"],["A3","B3"],["A3","E3"],["A3","A4"],["B3","C3"],["B3","B4"],["C3","D3"],["C3","C4"],["D3","E3"],["D3","D4"],["E3","E4"],["A4","B4"],["A4","E4"],["A4","A5"],["B4","C4"],["B4","B5"],["C4","D4"],["C4","C5"],["D4","E4"],["D4","D5"],["E4","E5"],["A5","B5"],["A5","E5"],["B5","C5"],["C5","D5"],["D5","E5"]]}},"clock":{"kind":"days","days":3},"hints":false,"listed":true,"seed":7932039883159733707,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"2lfcDx32YGxrUCuwh-VHYltXXk00f_h7FvxQgc8klh8","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"invited","invitation":"sORXm1PU8pog-E9DQxUQ8N89CTb2s1NC0tTQ1WtzoD8","was_taken":false},{"role":{"role":"seat","color":"red","player":1},"kind":"open","was_taken":false},{"role":{"role":"host"},"kind":"own","token":"M5f7tnDQDGyzBLbTi80nGm1xxKAk0oIbxNzPET7in1w","was_taken":true}]}}}\n
rp7f1n8w1n725n	2	{"at":1798682451892,"up":6847,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"A1"},"effects":[{"played":{"color":"black","point":"A1","removed":[]}},{"turn":"white"}]}}}\n
zmdxbvjb7bjp1b	1	{"at":1798682446428,"up":1382,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"bid","colors":2,"komi":"0","handicap":0,"placement":"fixed","setup":{},"bidding":"spight","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"spight","compensation":"none","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":688109127352013393,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"_ijU6tmsQG2WKece0UwrK0hofQ_PxkhFgjpgEkfIkQc","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"FS9aLNBPtf4_oH-WvsgDMaQ3cy3a9gXdxURMB5hWOuM","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"m7jIapvu1wGdvQ8Z0v4aGsW3UKsZdmKmRyBy3RiehmM","was_taken":true}]}}}\n
zmdxbvjb7bjp1b	2	{"at":1798682446444,"up":1399,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"bid","color":"black","amount":"6.5"},"effects":[{"bid":{"color":"black","amount":"6.5"}}]}}}\n
zmdxbvjb7bjp1b	3	{"at":1798682446457,"up":1412,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"bid","color":"white","amount":"4"},"effects":[{"bid":{"color":"white","amount":"4"}},{"round_began":{"bids":{"black":"6.5","white":"4"},"temperature":"5.25","starter":"black"}},"play_began",{"turn":"black"}]}}}\n
zmdxbvjb7bjp1b	4	{"at":1798682446480,"up":1435,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
zmdxbvjb7bjp1b	5	{"at":1798682446494,"up":1449,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"5.25"}},{"turn":"black"}]}}}\n
zmdxbvjb7bjp1b	6	{"at":1798682446510,"up":1464,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"pass","color":"black"},"effects":[{"passed":{"color":"black","by_referee":false,"income":"5.25"}},{"turn":"white"}]}}}\n
zmdxbvjb7bjp1b	7	{"at":1798682446526,"up":1481,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"5.25"}},{"turn":"black"},"bidding_began"]}}}\n
zmdxbvjb7bjp1b	8	{"at":1798682446541,"up":1496,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"bid","color":"black","amount":"7/3"},"effects":[{"bid":{"color":"black","amount":"7/3"}}]}}}\n
\.


--
-- Data for Name: anygo_members; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_members (game, player, stage, created, roles) FROM stdin;
ffwcdqy0gx2gqd	6qc7c5sx0zpxaf	1	1798682457584	[{"role":"seat","color":"black","player":1}]
jgm8aeea0jvxsm	6qc7c5sx0zpxaf	1	1798682457834	[{"role":"seat","color":"black","player":1}]
n94sn2vj5hz6ma	6qc7c5sx0zpxaf	2	1798682457350	[{"role":"seat","color":"black","player":1},{"role":"seat","color":"white","player":1}]
ffwcdqy0gx2gqd	vammfkdcx175pw	1	1798682457584	[{"role":"seat","color":"white","player":1}]
\.


--
-- Data for Name: anygo_players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_players (id, name, created, banned, erased) FROM stdin;
6qc7c5sx0zpxaf	Kept	1798682457211	\N	\N
aqnrhpx6rdfxdr	\N	1798682457288	\N	1798682459196
vammfkdcx175pw	Banned	1798682457239	1798682458176	\N
\.


--
-- Data for Name: anygo_schema; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_schema (version) FROM stdin;
3
\.


--
-- Data for Name: anygo_servers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_servers (id, up, seen) FROM stdin;
0	20661	0
\.


--
-- Name: anygo_codes anygo_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_codes
    ADD CONSTRAINT anygo_codes_pkey PRIMARY KEY (hash);


--
-- Name: anygo_devices anygo_devices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_devices
    ADD CONSTRAINT anygo_devices_pkey PRIMARY KEY (hash);


--
-- Name: anygo_erased anygo_erased_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_erased
    ADD CONSTRAINT anygo_erased_pkey PRIMARY KEY (hash);


--
-- Name: anygo_games anygo_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_games
    ADD CONSTRAINT anygo_games_pkey PRIMARY KEY (id);


--
-- Name: anygo_log anygo_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_log
    ADD CONSTRAINT anygo_log_pkey PRIMARY KEY (game, length);


--
-- Name: anygo_members anygo_members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_members
    ADD CONSTRAINT anygo_members_pkey PRIMARY KEY (game, player);


--
-- Name: anygo_players anygo_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_players
    ADD CONSTRAINT anygo_players_pkey PRIMARY KEY (id);


--
-- Name: anygo_servers anygo_servers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_servers
    ADD CONSTRAINT anygo_servers_pkey PRIMARY KEY (id);


--
-- Name: anygo_codes_expires; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_codes_expires ON public.anygo_codes USING btree (expires) WHERE (expires IS NOT NULL);


--
-- Name: anygo_codes_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_codes_player ON public.anygo_codes USING btree (player);


--
-- Name: anygo_devices_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_devices_player ON public.anygo_devices USING btree (player);


--
-- Name: anygo_games_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_due ON public.anygo_games USING btree (deadline) WHERE (deadline IS NOT NULL);


--
-- Name: anygo_games_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_listed ON public.anygo_games USING btree (created) WHERE listed;


--
-- Name: anygo_games_unjoined; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_unjoined ON public.anygo_games USING btree (created) WHERE unjoined;


--
-- Name: anygo_games_work; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_work ON public.anygo_games USING btree (id) WHERE has_work;


--
-- Name: anygo_members_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_members_player ON public.anygo_members USING btree (player, stage, created, game);


--
-- Name: anygo_players_erased; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_players_erased ON public.anygo_players USING btree (erased) WHERE (erased IS NOT NULL);


--
-- PostgreSQL database dump complete
--


