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
    claimed bigint
)
WITH (fillfactor='80');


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
ALTER TABLE ONLY public.anygo_log ALTER COLUMN entries SET STORAGE EXTERNAL;


--
-- Name: anygo_schema; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_schema (
    version bigint NOT NULL
);


--
-- Data for Name: anygo_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_games (id, created, length, summary, listed, deadline, has_work, worker, claimed) FROM stdin;
pzyk06phf4zz1c	1798189708162	20	{"id":"pzyk06phf4zz1c","kind":"game","board":"5x5","rules":"japanese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"finished","waiting_for":[],"moves":13,"result":"W+12.5","rematch":"5nrjf90v03qhdy","updated_at":1798189708549}	f	\N	f	\N	\N
5nrjf90v03qhdy	1798189708551	1	{"id":"5nrjf90v03qhdy","kind":"game","board":"5x5","rules":"japanese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":0,"result":null,"rematch":null,"updated_at":1798189708549}	f	\N	f	\N	\N
xzsdt8e8vgtxjr	1798189708574	18	{"id":"xzsdt8e8vgtxjr","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"counting","waiting_for":[{"color":"black","player":1}],"moves":13,"result":null,"rematch":null,"updated_at":1798189708933}	f	\N	f	\N	\N
1maktw1fgbrspz	1798189708951	8	{"id":"1maktw1fgbrspz","kind":"game","board":"9x9","rules":"bid","bidding":"spight","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"bidding","waiting_for":[{"color":"white","player":1}],"moves":4,"result":null,"rematch":null,"updated_at":1798189709069}	f	\N	f	\N	\N
1aajrmwt6mdyk8	1798189709085	7	{"id":"1aajrmwt6mdyk8","kind":"game","board":"7x7","rules":"chinese","bidding":"none","visibility":"phantom","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798189709126}	f	\N	f	\N	\N
4vfppdd9ms52p3	1798189709169	12	{"id":"4vfppdd9ms52p3","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":"Host 碁","level":null},{"color":"black","player":2,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":2,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":2}],"moves":3,"result":null,"rematch":null,"updated_at":1798189709311}	f	\N	f	\N	\N
kxhz4qxt33jdbd	1798189709330	5	{"id":"kxhz4qxt33jdbd","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798189709385}	f	\N	f	\N	\N
hn59v1hzmb5jwm	1798189709410	4	{"id":"hn59v1hzmb5jwm","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"byo-yomi","main":1,"period":600,"periods":3},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798189711455}	f	\N	f	\N	\N
p9m4xqzkrctcy9	1798189711473	3	{"id":"p9m4xqzkrctcy9","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"absolute","main":2},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"finished","waiting_for":[],"moves":1,"result":"B+T","rematch":null,"updated_at":1798189714131}	f	\N	f	\N	\N
vs446c8mh13pkd	1798189714210	2	{"id":"vs446c8mh13pkd","kind":"game","board":"torus:5x5","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"days","days":3},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"invited","taken":false,"name":null,"level":null},{"color":"red","player":1,"kind":"open","taken":false,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":1,"result":null,"rematch":null,"updated_at":1798189714230}	t	\N	f	\N	\N
z842pqb7mjnh8z	1798189714248	5	{"id":"z842pqb7mjnh8z","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":0,"result":null,"rematch":null,"updated_at":1798189714355}	f	\N	f	\N	\N
y6awgde4ptanxx	1798189714389	3	{"id":"y6awgde4ptanxx","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"computer","taken":true,"name":null,"level":1}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798189714447}	f	\N	f	\N	\N
3wk887hk3rq834	1798189714564	6	{"id":"3wk887hk3rq834","kind":"wooden","board":"19x19","rules":"bid","bidding":"spight","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798189714717}	f	\N	f	\N	\N
x7jr0s7prd591f	1798189714747	3	{"id":"x7jr0s7prd591f","kind":"game","board":null,"rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798189714814}	f	\N	f	\N	\N
gzsc2kwq5zzmxd	1798189714836	1	{"id":"gzsc2kwq5zzmxd","kind":"record","board":"5x5","rules":"japanese","bidding":"none","visibility":"open","clock":null,"seats":[],"phase":"playing","waiting_for":[],"moves":5,"result":null,"rematch":null,"updated_at":1798189714834}	f	\N	f	\N	\N
66hgtxvxsdt4hn	1798189714861	4	{"id":"66hgtxvxsdt4hn","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"fischer","main":3600,"increment":300},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798189714951}	f	3907454	f	\N	\N
\.


--
-- Data for Name: anygo_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_log (game, length, entries) FROM stdin;
pzyk06phf4zz1c	1	{"at":1798189708149,"up":152,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"japanese","colors":2,"komi":"6.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"basic","compensation":"none","disputes":"confirm","suicide":false,"pass_stones":false,"seki_points":false},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":4210821577162301234,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"xpRpf-wCIpy0qSdA9z4NdxA6w2gS3OtAnmP7eGNYXmE","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"ddK5j8f_PEGyaL6aCLVLiMX0jSf3zIOBxnd895syvjw","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"6MX18EQ-JT4Z3voeJX3ggYickP4GpAE6LBQuKwlVoBg","was_taken":true}]}}}\n
pzyk06phf4zz1c	2	{"at":1798189708177,"up":179,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":[]}},{"turn":"white"}]}}}\n
pzyk06phf4zz1c	3	{"at":1798189708195,"up":198,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C1"},"effects":[{"played":{"color":"white","point":"C1","removed":[]}},{"turn":"black"}]}}}\n
pzyk06phf4zz1c	4	{"at":1798189708213,"up":216,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B2"},"effects":[{"played":{"color":"black","point":"B2","removed":[]}},{"turn":"white"}]}}}\n
pzyk06phf4zz1c	5	{"at":1798189708226,"up":229,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C2"},"effects":[{"played":{"color":"white","point":"C2","removed":[]}},{"turn":"black"}]}}}\n
pzyk06phf4zz1c	6	{"at":1798189708242,"up":245,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B3"},"effects":[{"played":{"color":"black","point":"B3","removed":[]}},{"turn":"white"}]}}}\n
pzyk06phf4zz1c	7	{"at":1798189708255,"up":257,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
pzyk06phf4zz1c	8	{"at":1798189708270,"up":272,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B4"},"effects":[{"played":{"color":"black","point":"B4","removed":[]}},{"turn":"white"}]}}}\n
pzyk06phf4zz1c	9	{"at":1798189708280,"up":283,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C4"},"effects":[{"played":{"color":"white","point":"C4","removed":[]}},{"turn":"black"}]}}}\n
pzyk06phf4zz1c	10	{"at":1798189708290,"up":293,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B5"},"effects":[{"played":{"color":"black","point":"B5","removed":[]}},{"turn":"white"}]}}}\n
pzyk06phf4zz1c	11	{"at":1798189708311,"up":314,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C5"},"effects":[{"played":{"color":"white","point":"C5","removed":[]}},{"turn":"black"}]}}}\n
pzyk06phf4zz1c	12	{"at":1798189708341,"up":344,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E3"},"effects":[{"played":{"color":"black","point":"E3","removed":[]}},{"turn":"white"}]}}}\n
pzyk06phf4zz1c	13	{"at":1798189708351,"up":354,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"0"}},{"turn":"black"}]}}}\n
pzyk06phf4zz1c	14	{"at":1798189708368,"up":371,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"pass","color":"black"},"effects":[{"passed":{"color":"black","by_referee":false,"income":"0"}},{"turn":"white"},"counting_began"]}}}\n
pzyk06phf4zz1c	15	{"at":1798189708435,"up":438,"fact":{"proposed":{"dead":["E3"]}}}\n
pzyk06phf4zz1c	16	{"at":1798189708511,"up":514,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"accept","color":"black","dead":["E3"]},"effects":[{"accepted":{"color":"black","dead":["E3"]}}]}}}\n
pzyk06phf4zz1c	17	{"at":1798189708521,"up":524,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"accept","color":"white","dead":["E3"]},"effects":[{"accepted":{"color":"white","dead":["E3"]}},{"counted":{"dead":["E3"],"score":{"black":"4","white":"16.5","red":"0","blue":"0","yellow":"0","green":"0"},"winners":["white"],"margin":"12.5"}}]}}}\n
pzyk06phf4zz1c	18	{"at":1798189708537,"up":540,"by":{"role":"seat","color":"black","player":1},"fact":{"rematch_asked":{"seat":{"color":"black","player":1}}}}\n
5nrjf90v03qhdy	1	{"at":1798189708549,"up":552,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"japanese","colors":2,"komi":"6.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"basic","compensation":"none","disputes":"confirm","suicide":false,"pass_stones":false,"seki_points":false},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":16486782123608461469,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"ddK5j8f_PEGyaL6aCLVLiMX0jSf3zIOBxnd895syvjw","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"xpRpf-wCIpy0qSdA9z4NdxA6w2gS3OtAnmP7eGNYXmE","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"6MX18EQ-JT4Z3voeJX3ggYickP4GpAE6LBQuKwlVoBg","was_taken":true}]}}}\n
pzyk06phf4zz1c	20	{"at":1798189708549,"up":552,"by":{"role":"seat","color":"white","player":1},"fact":{"rematch_asked":{"seat":{"color":"white","player":1}}}}\n{"at":1798189708549,"up":552,"by":{"role":"seat","color":"white","player":1},"fact":{"rematched":{"game":"5nrjf90v03qhdy"}}}\n
xzsdt8e8vgtxjr	1	{"at":1798189708573,"up":576,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":15388541680185559099,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"euiXZ7H82502cdXw1x-k5o4ESPQOQ0uh-mlOEaKcu2w","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"AIfrodGIJUdiaIW39pcp4jxpYFAhnV-IM8-kVKh23fk","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"J8EVmedAP-HDsJYna9hK-nZHMCcBB73m44zChbkxas4","was_taken":true}]}}}\n
xzsdt8e8vgtxjr	2	{"at":1798189708581,"up":584,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":[]}},{"turn":"white"}]}}}\n
xzsdt8e8vgtxjr	3	{"at":1798189708593,"up":596,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C1"},"effects":[{"played":{"color":"white","point":"C1","removed":[]}},{"turn":"black"}]}}}\n
xzsdt8e8vgtxjr	4	{"at":1798189708603,"up":606,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B2"},"effects":[{"played":{"color":"black","point":"B2","removed":[]}},{"turn":"white"}]}}}\n
xzsdt8e8vgtxjr	5	{"at":1798189708613,"up":616,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C2"},"effects":[{"played":{"color":"white","point":"C2","removed":[]}},{"turn":"black"}]}}}\n
xzsdt8e8vgtxjr	6	{"at":1798189708625,"up":628,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B3"},"effects":[{"played":{"color":"black","point":"B3","removed":[]}},{"turn":"white"}]}}}\n
xzsdt8e8vgtxjr	7	{"at":1798189708649,"up":652,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
xzsdt8e8vgtxjr	8	{"at":1798189708665,"up":668,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B4"},"effects":[{"played":{"color":"black","point":"B4","removed":[]}},{"turn":"white"}]}}}\n
xzsdt8e8vgtxjr	9	{"at":1798189708676,"up":679,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C4"},"effects":[{"played":{"color":"white","point":"C4","removed":[]}},{"turn":"black"}]}}}\n
xzsdt8e8vgtxjr	10	{"at":1798189708693,"up":696,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B5"},"effects":[{"played":{"color":"black","point":"B5","removed":[]}},{"turn":"white"}]}}}\n
xzsdt8e8vgtxjr	11	{"at":1798189708711,"up":714,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C5"},"effects":[{"played":{"color":"white","point":"C5","removed":[]}},{"turn":"black"}]}}}\n
xzsdt8e8vgtxjr	12	{"at":1798189708725,"up":728,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E3"},"effects":[{"played":{"color":"black","point":"E3","removed":[]}},{"turn":"white"}]}}}\n
xzsdt8e8vgtxjr	13	{"at":1798189708741,"up":744,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"0"}},{"turn":"black"}]}}}\n
xzsdt8e8vgtxjr	14	{"at":1798189708753,"up":756,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"pass","color":"black"},"effects":[{"passed":{"color":"black","by_referee":false,"income":"0"}},{"turn":"white"},"counting_began"]}}}\n
xzsdt8e8vgtxjr	15	{"at":1798189708811,"up":814,"fact":{"proposed":{"dead":["E3"]}}}\n
xzsdt8e8vgtxjr	16	{"at":1798189708901,"up":904,"by":{"role":"seat","color":"black","player":1},"fact":{"marked":{"point":"E3","dead":false}}}\n
xzsdt8e8vgtxjr	17	{"at":1798189708915,"up":918,"by":{"role":"seat","color":"white","player":1},"fact":{"marked":{"point":"E3","dead":true}}}\n
xzsdt8e8vgtxjr	18	{"at":1798189708933,"up":936,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"accept","color":"white","dead":["E3"]},"effects":[{"accepted":{"color":"white","dead":["E3"]}}]}}}\n
1maktw1fgbrspz	1	{"at":1798189708948,"up":950,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"bid","colors":2,"komi":"0","handicap":0,"placement":"fixed","setup":{},"bidding":"spight","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"spight","compensation":"none","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":2351358281545165741,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"MHNZf12yULLK_fMk_ltd2PvwAV7G8J6XRodOJVX0nWc","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"ldJcES7Cv7KM_1O7HGRo26ZaVAmk7_6wJMImakfGbIk","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"BYwbXkXWhzoPlukYSaEmbxkrsRbXT8BKekeEOrQH6_w","was_taken":true}]}}}\n
1maktw1fgbrspz	2	{"at":1798189708970,"up":973,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"bid","color":"black","amount":"6.5"},"effects":[{"bid":{"color":"black","amount":"6.5"}}]}}}\n
1maktw1fgbrspz	3	{"at":1798189708981,"up":984,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"bid","color":"white","amount":"4"},"effects":[{"bid":{"color":"white","amount":"4"}},{"round_began":{"bids":{"black":"6.5","white":"4"},"temperature":"5.25","starter":"black"}},"play_began",{"turn":"black"}]}}}\n
1maktw1fgbrspz	4	{"at":1798189708993,"up":996,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
1maktw1fgbrspz	5	{"at":1798189709013,"up":1016,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"5.25"}},{"turn":"black"}]}}}\n
1maktw1fgbrspz	6	{"at":1798189709029,"up":1032,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"pass","color":"black"},"effects":[{"passed":{"color":"black","by_referee":false,"income":"5.25"}},{"turn":"white"}]}}}\n
1maktw1fgbrspz	7	{"at":1798189709049,"up":1052,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"5.25"}},{"turn":"black"},"bidding_began"]}}}\n
1maktw1fgbrspz	8	{"at":1798189709069,"up":1072,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"bid","color":"black","amount":"7/3"},"effects":[{"bid":{"color":"black","amount":"7/3"}}]}}}\n
kxhz4qxt33jdbd	4	{"at":1798189709371,"up":1374,"by":{"role":"seat","color":"black","player":1},"id":"once","fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":["A1"]}},{"turn":"white"}]}}}\n
kxhz4qxt33jdbd	5	{"at":1798189709385,"up":1387,"by":{"role":"seat","color":"black","player":1},"fact":{"undo_asked":{"seat":{"color":"black","player":1},"steps":2}}}\n
1aajrmwt6mdyk8	1	{"at":1798189709081,"up":1084,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"7x7","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"phantom","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":11045340614056804285,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"H9RxyeO4Lo2zI7SRgcqhHJIdEkc25QccPChFzaRKVFg","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"x2Xb6xJBy4XCAODlgYXYr8ULLFIKuevECDpRC3R1UiE","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"t1u0fJXOX39x0baVR4Kr9ZgV1A3hU4f6rleiBbjjeqs","was_taken":true},{"role":{"role":"referee"},"kind":"invited","invitation":"mLJ1En_RX8AtM5oaNXvMrqnOjmdl5V3ByBZWdNscMOE","was_taken":false}]}}}\n
1aajrmwt6mdyk8	2	{"at":1798189709092,"up":1094,"fact":{"claimed":{"role":{"role":"referee"},"token":"8BhhRpXJpojgRfEjqp2C8ZJsKN0MwAE_4-afqlY27Ww","name":null}}}\n
1aajrmwt6mdyk8	3	{"at":1798189709105,"up":1108,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"D4"},"effects":[{"played":{"color":"black","point":"D4","removed":[]}},{"turn":"white"}]}}}\n
1aajrmwt6mdyk8	4	{"at":1798189709117,"up":1120,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
1aajrmwt6mdyk8	5	{"at":1798189709126,"up":1129,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
1aajrmwt6mdyk8	6	{"at":1798189709145,"up":1148,"by":{"role":"seat","color":"white","player":1},"fact":{"tried":{"seat":{"color":"white","player":1},"point":"D4"}}}\n
1aajrmwt6mdyk8	7	{"at":1798189709155,"up":1158,"by":{"role":"seat","color":"white","player":1},"fact":{"tried":{"seat":{"color":"white","player":1},"point":"E5"}}}\n
4vfppdd9ms52p3	1	{"at":1798189709169,"up":1172,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":2,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":15495412645240425659,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"3f7y5sEKv67-UQlRrvQyqmhM4QVzDRNjLQcBGw4rdlQ","was_taken":true},{"role":{"role":"seat","color":"black","player":2},"kind":"own","token":"NWAtOB9Tp_o-zR6OLzk3eCnixMDB_U02BdLtj2zaPMo","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"iaixSOuk-n7uXwGePrzu09AjImsdMORK5eAikuxjsKs","was_taken":true},{"role":{"role":"seat","color":"white","player":2},"kind":"own","token":"247Y-UiI62fEUPoqCy5NwZhksy55BfyEIM1arAw4FpY","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"kzj-D9-HlE79BXLKc6XV4bvuypdEC6rYte3-gY8srJU","was_taken":true}]}}}\n
4vfppdd9ms52p3	2	{"at":1798189709182,"up":1185,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","player":1,"point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
4vfppdd9ms52p3	3	{"at":1798189709193,"up":1196,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","player":1,"point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
4vfppdd9ms52p3	4	{"at":1798189709209,"up":1211,"by":{"role":"seat","color":"black","player":2},"fact":{"acted":{"action":{"do":"play","color":"black","player":2,"point":"G7"},"effects":[{"played":{"color":"black","point":"G7","removed":[]}},{"turn":"white"}]}}}\n
4vfppdd9ms52p3	5	{"at":1798189709221,"up":1224,"by":{"role":"seat","color":"white","player":2},"fact":{"acted":{"action":{"do":"play","color":"white","player":2,"point":"C7"},"effects":[{"played":{"color":"white","point":"C7","removed":[]}},{"turn":"black"}]}}}\n
4vfppdd9ms52p3	6	{"at":1798189709235,"up":1238,"by":{"role":"seat","color":"black","player":1},"fact":{"renamed":{"seat":{"color":"black","player":1},"name":"Host 碁"}}}\n
4vfppdd9ms52p3	7	{"at":1798189709248,"up":1251,"by":{"role":"seat","color":"white","player":2},"fact":{"said":{"role":{"role":"seat","color":"white","player":2},"text":"<b>\\"Oops\\"</b> \\\\ 'é'"}}}\n
4vfppdd9ms52p3	8	{"at":1798189709261,"up":1264,"by":{"role":"seat","color":"white","player":2},"fact":{"undo_asked":{"seat":{"color":"white","player":2},"steps":3}}}\n
4vfppdd9ms52p3	9	{"at":1798189709280,"up":1283,"by":{"role":"seat","color":"black","player":1},"fact":{"undo_allowed":{"seat":{"color":"black","player":1}}}}\n
4vfppdd9ms52p3	10	{"at":1798189709293,"up":1296,"by":{"role":"seat","color":"black","player":2},"fact":{"undo_allowed":{"seat":{"color":"black","player":2}}}}\n
4vfppdd9ms52p3	12	{"at":1798189709311,"up":1314,"by":{"role":"seat","color":"white","player":1},"fact":{"undo_allowed":{"seat":{"color":"white","player":1}}}}\n{"at":1798189709311,"up":1314,"by":{"role":"seat","color":"white","player":1},"fact":{"undone":{"seat":{"color":"white","player":2},"steps":3}}}\n
kxhz4qxt33jdbd	1	{"at":1798189709329,"up":1332,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":13737357367655311472,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"_rn7gNeIk3d62kxMbfOui4eJO6lJydQT4u9RZE9q6UI","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"YjwXCvG1defJJKxjOKO7omQK48_Y_uTzGuD59IWmTBs","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"4EFV_QScmFs1HyMRuG8dEDmt7YC3gD8nw_ULkBoQ7Q0","was_taken":true}]}}}\n
kxhz4qxt33jdbd	2	{"at":1798189709341,"up":1344,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"A2"},"effects":[{"played":{"color":"black","point":"A2","removed":[]}},{"turn":"white"}]}}}\n
kxhz4qxt33jdbd	3	{"at":1798189709350,"up":1353,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"A1"},"effects":[{"played":{"color":"white","point":"A1","removed":[]}},{"turn":"black"}]}}}\n
hn59v1hzmb5jwm	1	{"at":1798189709409,"up":1412,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":{"kind":"byo-yomi","main":1,"period":600,"periods":3},"hints":false,"listed":false,"seed":8219015588422107751,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"wdb1Qy8y0dHJkMuxvgIZYhGvO_BMz05Qze2YbMdagHY","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"F6Txwm27G8Uv51jbidi0j-Gym_rW0YxY5CzJgQECAGU","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"wO8RxVoFSesM1J2S-2hqDkLuC3W0WAz-auxwYrF9rBw","was_taken":true}]}}}\n
hn59v1hzmb5jwm	2	{"at":1798189709419,"up":1422,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
hn59v1hzmb5jwm	3	{"at":1798189709445,"up":1448,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
hn59v1hzmb5jwm	4	{"at":1798189711455,"up":3457,"by":{"role":"host"},"fact":"paused"}\n
p9m4xqzkrctcy9	1	{"at":1798189711469,"up":3472,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":{"kind":"absolute","main":2},"hints":false,"listed":false,"seed":14303932003094868395,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"YtMtlfSHApM1bQsF0MxPoBoUtZJ7x2DYU8yffFJ3beE","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"j7boKY9uMtlgzUQfX-fX0_SO5d5AnsQhyCfg-JbVxrs","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"93Q0ISS19k27xzm7fP0Hur5TGQhoJ6C4DYSfVm8OmQ4","was_taken":true}]}}}\n
p9m4xqzkrctcy9	2	{"at":1798189711491,"up":3494,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"C3"},"effects":[{"played":{"color":"black","point":"C3","removed":[]}},{"turn":"white"}]}}}\n
p9m4xqzkrctcy9	3	{"at":1798189714131,"up":6134,"fact":{"acted":{"action":{"do":"timeout","color":"white"},"effects":[{"left":"white"},{"won_on_time":"black"}]}}}\n
vs446c8mh13pkd	1	{"at":1798189714209,"up":6212,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"torus:5x5","rules":"chinese","colors":3,"komi":"0","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"none","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[],"graph":{"points":[{"name":"A1","position":[0.947754,0.0,-0.467745]},{"name":"B1","position":[0.292872,0.901368,-0.467745]},{"name":"C1","position":[-0.766749,0.557076,-0.467745]},{"name":"D1","position":[-0.766749,-0.557076,-0.467745]},{"name":"E1","position":[0.292872,-0.901368,-0.467745]},{"name":"A2","position":[1.837457,0.0,-0.756827]},{"name":"B2","position":[0.567806,1.747526,-0.756827]},{"name":"C2","position":[-1.486534,1.08003,-0.756827]},{"name":"D2","position":[-1.486534,-1.08003,-0.756827]},{"name":"E2","position":[0.567806,-1.747526,-0.756827]},{"name":"A3","position":[2.387324,0.0,0.0]},{"name":"B3","position":[0.737724,2.27048,0.0]},{"name":"C3","position":[-1.931386,1.403234,0.0]},{"name":"D3","position":[-1.931386,-1.403234,0.0]},{"name":"E3","position":[0.737724,-2.27048,0.0]},{"name":"A4","position":[1.837457,0.0,0.756827]},{"name":"B4","position":[0.567806,1.747526,0.756827]},{"name":"C4","position":[-1.486534,1.08003,0.756827]},{"name":"D4","position":[-1.486534,-1.08003,0.756827]},{"name":"E4","position":[0.567806,-1.747526,0.756827]},{"name":"A5","position":[0.947754,0.0,0.467745]},{"name":"B5","position":[0.292872,0.901368,0.467745]},{"name":"C5","position":[-0.766749,0.557076,0.467745]},{"name":"D5","position":[-0.766749,-0.557076,0.467745]},{"name":"E5","position":[0.292872,-0.901368,0.467745]}],"edges":[["A1","B1"],["A1","E1"],["A1","A2"],["A1","A5"],["B1","C1"],["B1","B2"],["B1","B5"],["C1","D1"],["C1","C2"],["C1","C5"],["D1","E1"],["D1","D2"],["D1","D5"],["E1","E2"],["E1","E5"],["A2","B2"],["A2","E2"],["A2","A3"],["B2","C2"],["B2","B3"],["C2","D2"],["C2","C3"],["D2","E2"],["D2","D3"],["E2","E3"],["A3","B3"],["A3","E3"],["A3","A4"],["B3","C3"],["B3","B4"],["C3","D3"],["C3","C4"],["D3","E3"],["D3","D4"],["E3","E4"],["A4","B4"],["A4","E4"],["A4","A5"],["B4","C4"],["B4","B5"],["C4","D4"],["C4","C5"],["D4","E4"],["D4","D5"],["E4","E5"],["A5","B5"],["A5","E5"],["B5","C5"],["C5","D5"],["D5","E5"]]}},"clock":{"kind":"days","days":3},"hints":false,"listed":true,"seed":10991920230203412564,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"QQD2wd83-RaInUx-m2yZgr01w8njkMwQzSe6oBKTZaw","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"invited","invitation":"SkGyNa6h8FqPJyw_4lcN6ZVPgJsJQ-TnS-36dg5xkQc","was_taken":false},{"role":{"role":"seat","color":"red","player":1},"kind":"open","was_taken":false},{"role":{"role":"host"},"kind":"own","token":"gfei_U7veEU1L3HAp3X9-nZAapU_QuRM6GYkZpnJAsU","was_taken":true}]}}}\n
vs446c8mh13pkd	2	{"at":1798189714230,"up":6232,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"A1"},"effects":[{"played":{"color":"black","point":"A1","removed":[]}},{"turn":"white"}]}}}\n
z842pqb7mjnh8z	1	{"at":1798189714248,"up":6251,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"0.5","handicap":2,"placement":"free","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":9656339780760855902,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"8Jg2QBSk15addn14uGNw8WJq-fIBbZck97lRsNLHr3M","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"em_h-bR3qe8bExciDPPfsUOHUFvM0pULHZGeNJx3AV4","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"RyzrN6Z_82kAWpfMOt3VyA7NEVgPNgSDz9z6eLpRVhI","was_taken":true}]}}}\n
z842pqb7mjnh8z	2	{"at":1798189714276,"up":6279,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"C3"},"effects":[{"placed":{"point":"C3","removed":[]}}]}}}\n
z842pqb7mjnh8z	3	{"at":1798189714298,"up":6301,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"G7"},"effects":[{"placed":{"point":"G7","removed":[]}},"play_began",{"turn":"white"}]}}}\n
z842pqb7mjnh8z	4	{"at":1798189714329,"up":6332,"by":{"role":"host"},"fact":{"invited":{"role":{"role":"seat","color":"white","player":1},"code":"jQjmkmWVecFMIBmQgaVwb1NInOyLy2pXNGxfej89G5M","revokes":true}}}\n
z842pqb7mjnh8z	5	{"at":1798189714355,"up":6358,"fact":{"claimed":{"role":{"role":"seat","color":"white","player":1},"token":"XOod4JwsUlZfe6pjViUmxQVbTF_R4Ii1EjXTswJHTGM","name":null}}}\n
y6awgde4ptanxx	1	{"at":1798189714389,"up":6392,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":true,"listed":false,"seed":5763755305549229176,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"QFQIHi-vG4chNPYAM-Fvi7UtJlIkUai5mIPCyuB5VmU","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"computer","level":1,"was_taken":false},{"role":{"role":"host"},"kind":"own","token":"cl_h5yy2DUBF9vLliCQkivR7AmhWYp2I_bYfMitEoOs","was_taken":true}]}}}\n
y6awgde4ptanxx	2	{"at":1798189714417,"up":6419,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"C3"},"effects":[{"played":{"color":"black","point":"C3","removed":[]}},{"turn":"white"}]}}}\n
y6awgde4ptanxx	3	{"at":1798189714447,"up":6450,"fact":{"acted":{"action":{"do":"play","color":"white","point":"D3"},"effects":[{"played":{"color":"white","point":"D3","removed":[]}},{"turn":"black"}]}}}\n
3wk887hk3rq834	1	{"at":1798189714561,"up":6564,"fact":{"opened":{"kind":"wooden","rules":{"settings":{"board":"19x19","rules":"bid","colors":2,"komi":"0","handicap":0,"placement":"fixed","setup":{},"bidding":"spight","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"spight","compensation":"none","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":15012162271803510480,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"zuRQ7JtrDDm1nwkiqfdAljtihUu9mg9IWPtsfP5UewM","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"Fw-wv1VNNmD4-KUUC2fDeV5ujEj77iwkyfUler3upJo","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"weTDpC6Of1fypJuaue2mWok_MCAuxI2cqeJbLVB4WkA","was_taken":true}]}}}\n
3wk887hk3rq834	2	{"at":1798189714589,"up":6592,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"bid","color":"black","amount":"7"},"effects":[{"bid":{"color":"black","amount":"7"}}]}}}\n
3wk887hk3rq834	3	{"at":1798189714629,"up":6632,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"bid","color":"white","amount":"5"},"effects":[{"bid":{"color":"white","amount":"5"}},{"round_began":{"bids":{"black":"7","white":"5"},"temperature":"6","starter":"black"}},"play_began",{"turn":"black"}]}}}\n
3wk887hk3rq834	4	{"at":1798189714657,"up":6660,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"A1"},"effects":[{"played":{"color":"black","point":"A1","removed":[]}},{"turn":"white"}]}}}\n
3wk887hk3rq834	5	{"at":1798189714697,"up":6700,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"6"}},{"turn":"black"}]}}}\n
3wk887hk3rq834	6	{"at":1798189714717,"up":6720,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":[]}},{"turn":"white"}]}}}\n
x7jr0s7prd591f	1	{"at":1798189714747,"up":6749,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":{"points":[{"name":"a","position":[0.102982,0.662368,0.0]},{"name":"b","position":[0.0,1.707078,0.0]},{"name":"c","position":[1.048547,1.715413,0.0]},{"name":"d","position":[1.15471,0.669952,0.0]},{"name":"tail","position":[1.897114,0.0,0.0]}],"edges":[["a","b"],["a","d"],["b","c"],["c","d"],["d","tail"]]},"rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":190372955896543266,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"dJ_clh_HG1vvDWUmcD89-hGnsOT93j-y0SegCiC5Kl8","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"jqd1BnLJh5r28-ap1ZCZoG2Rz9z2FSHcic2x5-JTFH0","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"FiXR56heQ7e3jxVGO-pDODtBo2ZNqCe-J3VQw6VdA40","was_taken":true}]}}}\n
x7jr0s7prd591f	2	{"at":1798189714774,"up":6777,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"b"},"effects":[{"played":{"color":"black","point":"b","removed":[]}},{"turn":"white"}]}}}\n
x7jr0s7prd591f	3	{"at":1798189714814,"up":6817,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"tail"},"effects":[{"played":{"color":"white","point":"tail","removed":[]}},{"turn":"black"}]}}}\n
gzsc2kwq5zzmxd	1	{"at":1798189714834,"up":6837,"fact":{"opened":{"kind":"record","rules":{"settings":{"board":"5x5","rules":"japanese","colors":2,"komi":"0.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"basic","compensation":"none","disputes":"confirm","suicide":false,"pass_stones":false,"seki_points":false},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":0,"places":[],"past":[{"action":{"do":"edit","stones":{"black":["C3"]},"empty":[],"to_play":"white"},"effects":[{"edited":[["C3","black"]]},{"turn":"white"}]},{"action":{"do":"play","color":"white","point":"A5"},"effects":[{"played":{"color":"white","point":"A5","removed":[]}},{"turn":"black"}]},{"action":{"do":"play","color":"black","point":"A4"},"effects":[{"played":{"color":"black","point":"A4","removed":[]}},{"turn":"white"}]},{"action":{"do":"play","color":"white","point":"D2"},"effects":[{"played":{"color":"white","point":"D2","removed":[]}},{"turn":"black"}]},{"action":{"do":"play","color":"black","point":"B5"},"effects":[{"played":{"color":"black","point":"B5","removed":["A5"]}},{"turn":"white"}]},{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"0"}},{"turn":"black"}]}],"upload":{"info":{"names":{"black":"Host","white":"Guest"},"title":null,"event":null,"date":null,"place":null,"result":"B+R","problems":[]},"dead":null,"sgf":"(;FF[4]GM[1]CA[UTF-8]AP[anygo:0.1.0]SZ[5]KM[0.5]PB[Host]PW[Guest]RE[B+R]AB[cc]\\n;W[aa]C[A comment];B[ab];W[dd];B[ba]\\n(;W[])\\n(;W[ee]))\\n"}}}}\n
66hgtxvxsdt4hn	1	{"at":1798189714861,"up":6864,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":{"kind":"fischer","main":3600,"increment":300},"hints":false,"listed":false,"seed":6137858988304716091,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"BxCxvKwhRsOYa6h4xH6A973yr-j0sCIVtf5t0xH2_0I","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"qJP57M5E-W6uUIY6WHBIm_a0jJlz39n-ktfuUWp4Nls","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"g7Tk9wHK_BCWevSY9Ia_AHlb7hScWYyFs5ywCwEfZmk","was_taken":true}]}}}\n
66hgtxvxsdt4hn	2	{"at":1798189714893,"up":6896,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
66hgtxvxsdt4hn	3	{"at":1798189714919,"up":6922,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
66hgtxvxsdt4hn	4	{"at":1798189714951,"up":6954,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"G7"},"effects":[{"played":{"color":"black","point":"G7","removed":[]}},{"turn":"white"}]}}}\n
\.


--
-- Data for Name: anygo_schema; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_schema (version) FROM stdin;
1
\.


--
-- Data for Name: anygo_servers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_servers (id, up, seen) FROM stdin;
0	11232	0
\.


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
-- Name: anygo_servers anygo_servers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_servers
    ADD CONSTRAINT anygo_servers_pkey PRIMARY KEY (id);


--
-- Name: anygo_games_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_due ON public.anygo_games USING btree (deadline) WHERE (deadline IS NOT NULL);


--
-- Name: anygo_games_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_listed ON public.anygo_games USING btree (created) WHERE listed;


--
-- Name: anygo_games_work; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_work ON public.anygo_games USING btree (id) WHERE has_work;


--
-- PostgreSQL database dump complete
--


